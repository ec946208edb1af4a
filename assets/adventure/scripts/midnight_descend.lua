-- The stair in the Hourkeep's hall. It can be taken again and again.
return function(scene)
  if scene:choose("Go down the stair?", { "Go down", "Not yet" }) == 2 then
    scene.hero:move_to("from_below")
    return false
  end
  scene:fade("out")
  scene:travel("midnight_works", "from_hall")
  scene:fade("in")
  if not scene:flag("works_seen") then
    scene:set_flag("works_seen")
    scene:camera("winter_view")
    scene:actor("maelys"):say("That is Reedhome's snow. And our own grass, and over there...")
    scene:camera("ash_view")
    scene:actor("cendre"):say("Home. Smells the same, anyway.")
    scene:camera("from_vault")
    scene:actor("isaure"):say("Three wheels, three *catches*, one gate. Whoever built this did not want it opened by accident.")
    scene:camera()
    scene:journal("midnight_works")
  end
  return false
end
