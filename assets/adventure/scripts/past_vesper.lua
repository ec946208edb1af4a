-- At the north end of the marsh, the veiled woman asks nicely.
return function(scene)
  local aubin, maelys = scene:actor("aubin"), scene:actor("maelys")
  local furet, isaure = scene:actor("furet"), scene:actor("isaure")
  local vesper = scene:actor("vesper")
  scene:music("vesper")
  for _, hero in ipairs({ aubin, maelys, furet, isaure }) do
    hero:move_to("pass_" .. hero.id, { wait = false })
    hero:face("up")
  end
  scene:wait(900)
  scene:camera(vesper)
  scene:sound("dusk")
  vesper:show()
  vesper:effect("dusk")
  furet:effect("surprise")
  furet:move_by(16, 22, { run = true })
  furet:face("up")
  scene:say("The snow turns the colour of evening. It falls round her, and none of it lands.")
  vesper:say("You are the ones who wound my brother's clock. I heard it strike. I had hoped never to hear that again.")
  aubin:say("You took the hours. There is a child down there who has never seen a leaf!")
  vesper:say("I know. I did not know about the elk. I put them where I thought that they would hurt least.")
  if vesper:choose("Leave them where they are. Please.", { "Tell us why", "No" }) == 1 then
    vesper:say("If I told you, you would have to choose. I would not do that to anyone.")
  else
    vesper:say("No. I would have said the same, when I had only seen the morning.")
  end
  vesper:say("You have been in the longhouse. You warmed your hands. Did you ask yourselves *how long* a spring can take?")
  scene:sound("dusk")
  vesper:effect("dusk")
  scene:wait(400)
  vesper:hide()
  scene:camera()
  scene:wait(600)
  scene:music()
  isaure:say("Villains are not supposed to say please.")
  maelys:say("She has not slept in a very long time.")
  scene:journal("past_warned")
end
