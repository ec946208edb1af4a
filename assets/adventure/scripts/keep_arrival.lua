return function(scene)
  local keeper = scene:actor("keeper")
  scene:wait(500)
  scene:gather("hall_centre", "up")
  scene:music("dial")
  scene:sound("warp")
  keeper:show()
  keeper:effect("appear")
  scene.hero:effect("surprise")
  scene:wait(900)
  keeper:say("Visitors. Or have you already been? It is so hard to tell, with the clock stopped.")
  if scene:flag("new_game_plus") then
    scene:actor("furet"):say("I have a horrible feeling that we have.")
  end
  keeper:say("I went to wind it one evening, and the evening never ended. Most of me is still upstairs.")
  if keeper:choose("Would you finish the job for me?", { "We will", "What is in it for us?" }) == 2 then
    keeper:say("Tomorrow. I am told that people are fond of it.")
  end
  keeper:say("I locked the north door, and put the key somewhere *dark* so as not to lose it.")
  keeper:effect("appear")
  scene:wait(200)
  keeper:hide()
  scene:music()
  scene:journal("keep_reached")
end
