return function(scene)
  if scene:flag("winter_ended") then
    scene.party:rest()
    scene:sound("heal")
    scene:say("Meltwater, four thousand years on its way. Everyone's *HP* and *MP* are restored.")
  else
    scene:say("The spring has never run. Far down in the rock, something is still *frozen*.")
  end
end
