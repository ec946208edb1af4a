return function(scene)
  local gaspard = scene:actor("gaspard")
  gaspard:say("I felled an oak yesterday. This morning it was standing again, looking smug.")
  if scene:flag("dial_guard_beaten") then
    gaspard:say("You saw off the *Amberback*? I shall have to find another excuse for staying home.")
  else
    gaspard:say("Mind the great boar by the Dial. Blades skid off its hide, but *lantern fire* does not.")
  end
end
