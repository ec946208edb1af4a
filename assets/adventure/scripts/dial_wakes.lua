-- The first touch is a story. Later ones just open the way, and leave the scene free to happen again.
return function(scene)
  local first_time = not scene:flag("dial_touched")
  if first_time then
    scene:say("Light pools in the old stone like water in a well. The hands are trembling.")
  end
  if scene:choose("Touch the Dial?", { "Touch it", "Leave it" }) == 2 then
    return false
  end
  scene.hero:move_to("dial_steps")
  scene.hero:face("up")
  scene.hero:effect("chime")
  scene:sound("chime")
  scene:wait(800)
  if first_time then
    scene:say("The long hand swings *backwards*. For one breath the forest is young, and smells of snow.")
    scene.party:rest()
  end
  scene:sound("warp")
  scene:fade("out")
  scene:travel("between", "from_dial")
  scene:fade("in")
  if first_time then
    scene.hero:say("...Did everyone else see that?")
    scene:set_flag("dial_touched")
    scene:journal("dial_woke")
  end
  return false
end
