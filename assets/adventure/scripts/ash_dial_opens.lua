return function(scene)
  if scene:choose("Touch the Dial?", { "Touch it", "Leave it" }) == 1 then
    scene.hero:move_to("dial_steps")
    scene.hero:face("up")
    scene.hero:effect("chime")
    scene:sound("chime")
    scene:wait(800)
    scene:sound("warp")
    scene:fade("out")
    scene:travel("between", "from_ash")
    scene:fade("in")
  end
  return false
end
