return function(scene)
  if not scene:flag("gift") and scene.party:give("pearl") then
    scene:set_flag("gift")
    scene:say("A pearl, for a first visit.")
  elseif scene:choose("A loaf, for 5 gold?", { "Please", "No" }) == 1 and scene.party:spend(5) then
    assert(scene.party:give("bread"))
    scene:set_flag("loaves", (scene:flag("loaves") or 0) + 1)
    scene:say("Still warm.")
  end
end
