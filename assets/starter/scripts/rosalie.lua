-- A conversation runs from the top each time someone talks to the NPC. Flags are how it remembers.
return function(scene)
  local rosalie = scene:actor("rosalie") -- The NPC's name on the map.

  if scene:flag("spring_freed") then
    rosalie:say("Listen to it! I had forgotten how much it chatters.")
  elseif scene:flag("asked") then
    rosalie:say("Sit a moment. Nobody ever found a spring on tired feet.")
    scene.party:rest()
    scene:sound("heal")
  else
    -- {1} stands for what comes after the text.
    rosalie:say("Not a drop since Tuesday, {1}. I have been making the soup with *dew*.", scene.hero.name)
    -- choose gives the number of the answer.
    if rosalie:choose("Would you go up to the spring and have a look?", { "Of course", "Not just now" }) == 1 then
      rosalie:say("Take this for the road. It is east, over the bridge.")
      scene.party:give("honey_loaf")
      scene:sound("item")
      scene:set_flag("asked")
      scene:journal("asked")
    end
  end
end
