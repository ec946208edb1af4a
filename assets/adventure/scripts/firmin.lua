return function(scene)
  local firmin = scene:actor("firmin")
  if scene:flag("mainspring_unwound") then
    firmin:say("I felled a tree and it stayed down. I felt terrible. I have planted two.")
    return
  elseif scene:flag("acorn_planted") then
    firmin:say("The oak on the green? Never. My father proposed under it. So did my mother, when he lost his nerve.")
    return
  end
  firmin:say("I felled an oak yesterday. This morning it was standing again, looking smug.")
  if scene:flag("dial_guard_beaten") then
    firmin:say("You saw off the *Amberback*? I shall have to find another excuse for staying home.")
  else
    firmin:say("Mind the great boar by the Dial. Blades skid off its hide, but *lantern fire* does not.")
  end
end
