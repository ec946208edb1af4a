-- The longhouse: what became of spring, and what keeps Reedhome warm.
return function(scene)
  local aubin, maelys = scene:actor("aubin"), scene:actor("maelys")
  local furet, isaure = scene:actor("furet"), scene:actor("isaure")
  local elder, wick, serpent = scene:actor("elder"), scene:actor("wick"), scene:actor("serpent")
  for _, hero in ipairs({ aubin, maelys, furet, isaure }) do
    hero:move_to("hearth_" .. hero.id, { wait = false })
    hero:face("up")
  end
  scene:wait(1100)
  elder:say("Shut the flap. Strangers, in those shoes? Then you are either spirits or fools. Sit, either way.")
  aubin:say("We are looking for five hours. They would have fallen here, oh, about...")
  elder:say("Seven years ago. A tall woman hid them in the glacier, and *Rimehorn* the elk found them, and he eats anything.")
  elder:say("They were the hours of the *thaw*. Every year we come up to them, and every year they are not there.")
  scene:camera(serpent)
  serpent:effect("surprise")
  scene:sound("ignite")
  scene:wait(700)
  maelys:say("Your fire just looked at me.")
  wick:face("down")
  wick:say("That is *Little Ember*. I found her under the mountain. Wind her round the spindle and she gives off twice the heat!")
  isaure:say("And she turns it, trying to get loose. Evenly, too. You could drive something with that.")
  wick:effect("surprise")
  wick:say("...Could you?")
  scene:camera()
  if elder:choose("We had buried nine that year. Say what you are thinking.", { "You had no choice", "She is crying" }) == 1 then
    elder:say("We had one. It was the other one that I could not bear.")
  else
    elder:say("I know. It comes out as sparks. We light the lamps with it.")
  end
  elder:say("I gave her our word: *only until spring*. So bring me a spring, and make an honest woman of me.")
  elder:say("East, over the *Stopped Tide*, to the *Singing Ice*. Take a spark in this shell, and follow the antler poles.")
  scene.hero:effect("heal")
  scene:sound("item")
  scene.party:rest()
  furet:say("An elk. Good. They eat moss. I am almost sure that they eat moss.")
  wick:face("left")
  scene:journal("past_council")
end
