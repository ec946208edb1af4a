return function(scene)
  local lamplighter = scene:actor("lamplighter")
  if scene:flag("met_lamplighter") then
    lamplighter:say("Other travellers pass through here, from other Tidewells. Say hello: they can hear you.")
    return
  end
  lamplighter:say("Mind the edge. This is *the Between*: the gap from one tick to the next.")
  lamplighter:say("It ought to be too narrow to stand in. But my brother's clock has stopped, and the gap is widening.")
  lamplighter:say("He keeps the *Hourkeep*, in the ash north of your village. Go and see why he has not wound it.")
  scene:set_flag("met_lamplighter")
  scene:journal("lamplighter")
end
