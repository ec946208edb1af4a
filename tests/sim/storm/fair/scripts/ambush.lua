return function(scene)
  scene.party:earn(100)
  if scene:choose("A purse, and a rat on it.", { "Fight", "Leave it" }) == 1 then
    scene:battle("lurker")
  end
  scene:wait(500)
  scene:say("The purse is yours.")
end
