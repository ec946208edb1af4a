return function(scene)
  local sabine = scene:actor("warden")
  if scene:flag("vesper_beaten") then
    sabine:say("The light moved. I have drilled fifteen years for a night watch, and now I do not want one.")
  else
    sabine:say("I am the night watch. I have not started yet. Out there, watch the *lamp posts*: they strike from far off.")
  end
  if sabine:choose("Care for some drill?", { "Train us", "At ease" }) == 1 then
    scene:train("ash_gate")
  end
end
