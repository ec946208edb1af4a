-- A cutscene: the whole party sees it, once. A `trigger` rectangle on maps/glade.tmx has `scene` = waking.
-- Each line waits until it is done. At the end, the flag "waking" is set.
return function(scene)
  scene:sound("growl")
  scene:shake(600)
  scene.hero:effect("surprise")
  scene:camera("pool") -- Arrivals double as marks on the stage.
  scene:say("A boar the size of a hay cart is asleep on the pipe that feeds the fountain.")
  scene:actor("furet"):say("Nobody sneeze.") -- Heroes are in data/heroes.lua.
  scene:actor("aubin"):say("...Atchoo!")
  scene:camera()
  scene:battle("sleeper") -- The name of a `monsters` point. The scene goes on once they are beaten.

  scene:sound("water")
  scene:actor("maelys"):say("There it goes. Let us see if we can beat it home!")
  scene:set_flag("spring_freed") -- The water in the fountain is an NPC with `when` = spring_freed.
  scene:journal("spring_freed")

  scene:fade("out")
  scene:travel("hamlet", "fountain_side")
  scene:music("ending")
  scene:fade("in")
  local rosalie = scene:actor("rosalie")
  rosalie:face(scene.hero)
  rosalie:say("Water! Sit down, all of you. There is going to be a great deal of soup.")
  scene.hero:pose("victory")
  scene:wait(1200)
  scene:ending("water") -- It is in data/journal.lua.
end
