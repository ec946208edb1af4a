return function(scene)
  if scene:flag("cache_buried") then
    scene:say("The lid is tight. Under the red spiral, a jar has begun a very long wait.")
  elseif not scene:flag("past_jar") then
    scene:say("A stone box, built to outlast everything, with nothing to put in it. *Burbot*, Reedhome's trader, ordered it.")
  elseif scene:choose("Wall up Burbot's jar?", { "Wall it up", "Not yet" }) == 1 then
    scene:fade("out")
    scene:sound("rumble")
    scene:wait(700)
    scene:set_flag("cache_buried")
    scene:journal("past_cache_buried")
    scene:fade("in")
    scene:actor("flint"):say("There. That will keep until the end of the world, and a bit.")
  end
end
