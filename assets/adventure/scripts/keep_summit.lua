return function(scene)
  local keeper = scene:actor("keeper")
  scene:wait(400)
  local places = { { -34, 14 }, { 34, 14 }, { -62, 4 } }
  for _, id in ipairs({ "aubin", "maelys", "furet", "isaure" }) do
    if id ~= scene.hero.id then
      local friend, place = scene:actor(id), table.remove(places, 1)
      friend:move_to("before_clock", { wait = false })
      friend:move_by(place[1], place[2], { wait = false })
      friend:face("up")
    end
  end
  scene.hero:move_to("before_clock")
  scene.hero:face(keeper)
  keeper:say("The weights are up. I felt it, like getting the feeling back in a foot.")
  keeper:face("up")
  keeper:pose("cast")
  scene:sound("gears")
  scene:wait(1200)
  scene:sound("chime")
  keeper:effect("chime")
  scene:wait(700)
  scene:fade("out")
  scene:say("One.")
  scene:say("The note rolls down the vale. In Tidewell, forty clocks clear their throats and agree.")
  keeper:pose("stand")
  keeper:face(scene.hero)
  scene:fade("in")
  keeper:say("That is one hour back in its place. The others have rolled a good deal further, I am afraid.")
  scene.hero:pose("victory")
  scene:wait(900)
  scene:journal("clock_struck")
end
