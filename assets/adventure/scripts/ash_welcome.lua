local function gather(scene, mark, facing)
  local places = { { -32, -12 }, { -20, 34 }, { -62, 10 }, { -52, 46 } }
  for _, id in ipairs({ "aubin", "maelys", "furet", "isaure", "cendre" }) do
    local friend, place = scene:actor(id), id == scene.hero.id and { 0, 0 } or table.remove(places, 1)
    friend:move_to(mark, { wait = false })
    friend:move_by(place[1], place[2], { wait = false })
    friend:face(facing)
  end
  scene.hero:move_to(mark)
end

return function(scene)
  local cook, aubin = scene:actor("cook"), scene:actor("aubin")
  gather(scene, "square", "right")
  scene:camera("cottage")
  scene:wait(600)
  aubin:say("That is Anselme's gable. That is... I broke that window. I was nine.")
  scene:camera()
  cook:show()
  cook:move_to("greeting")
  cook:face(scene.hero)
  scene.hero:face(cook)
  cook:say("Good evening! We say that a lot here. Welcome to *Lastlight*. You are just in time for supper.")
  scene:actor("furet"):say("What luck! When is it?")
  cook:say("Always.")
  cook:face("up")
  scene:camera("sunset")
  scene:wait(900)
  cook:say("The ground shook, the sky went red, and we all stood in the street holding hands, waiting for the end.")
  cook:say("Then the clock struck six, and the sun stopped just there. After a while I thought: well, people will want feeding.")
  cook:say("That was *fifteen years* ago.")
  scene:camera()
  cook:face(scene.hero)
  if cook:choose("And what brings you, with such clean boots?", { "We are mending the clock", "A woman in a veil" }) == 2 then
    cook:say("The Evening Lady? She comes and looks at the children sometimes. Never takes any soup.")
  end
  cook:say("You want the *Escapement*, then: the foundry in the old tower. Only my *Cendre* knows the way over the slag.")
  cook:say("She is up the *Cinder Road* with her kite. Tell her it is getting late. She hates that joke.")
  cook:say("And come by my kitchen, the red door. Nobody leaves here empty.")
  cook:move_by(240, 16, { run = true })
  cook:hide()
  scene:journal("ash_lastlight")
end
