-- The party steps out of a Dial that is not finished yet.
return function(scene)
  local aubin, maelys = scene:actor("aubin"), scene:actor("maelys")
  local furet, isaure = scene:actor("furet"), scene:actor("isaure")
  local flint = scene:actor("flint")
  for _, hero in ipairs({ aubin, maelys, furet, isaure }) do
    hero:move_to("glade_" .. hero.id, { wait = false })
    hero:face("up")
  end
  scene:sound("wind")
  scene:wait(900)
  flint:face("left")
  flint:effect("surprise")
  scene:wait(600)
  flint:say("No, no, no. You cannot come *out* of it. I have not finished it.")
  isaure:say("Six marks, one hand, and the rest is boulder. What is it meant to be?")
  flint:say("I thought that if I carved the hours, one of them might be spring. It is *seven years* late.")
  furet:say("I cannot feel my ears. Either pair.")
  maelys:say("Aubin, look at the pond. This is *Dialwood*. The trees have just not been born.")
  aubin:say("Then the lost hours are here somewhere. Who would know about the winter?")
  flint:say("*Mother Sedge*, in *Reedhome*. South, then follow the smell of fish. Mind the snow: some of it bites.")
  flint:face("up")
  scene:journal("past_arrived")
end
