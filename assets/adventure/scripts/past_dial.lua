-- The way back to the Between. It leaves the scene free to happen again.
return function(scene)
  if scene:choose("Touch the Dial?", { "Touch it", "Leave it" }) == 1 then
    scene.hero:move_to("dial_steps")
    scene.hero:effect("chime")
    scene:sound("warp")
    scene:fade("out")
    scene:travel("between", "from_past")
    scene:fade("in")
  end
  return false
end
