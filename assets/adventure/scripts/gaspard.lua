return function(scene)
  local gaspard = scene:actor("gaspard")
  if scene:flag("mainspring_unwound") then
    gaspard:say("I felled a tree and it stayed down. I felt terrible. I have planted two.")
    return
  elseif scene:flag("acorn_planted") then
    gaspard:say("The oak on the green? Never. My father proposed under it. So did my mother, when he lost his nerve.")
    return
  end
  gaspard:say("I felled an oak yesterday. This morning it was standing again, looking smug.")
  if scene:flag("dial_guard_beaten") then
    gaspard:say("You saw off the *Amberback*? I shall have to find another excuse for staying home.")
  else
    gaspard:say("Mind the great boar by the Dial. Blades skid off its hide, but *lantern fire* does not.")
  end
end
