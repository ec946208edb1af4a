return function(scene)
  if scene:flag("ash_steam_up") then
    scene.party:rest()
    scene:sound("heal")
    scene:say("The tea has been brewing for fifteen years. It could raise the dead. *HP* and *MP* are restored.")
  else
    scene:say("The works' tea urn, stone cold. It runs off the *boiler*.")
  end
end
