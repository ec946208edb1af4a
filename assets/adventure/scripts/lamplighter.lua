local function directions(scene)
  if scene:flag("mainspring_unwound") then
    return "The gap has closed, and I have kept a little of it for friends. My brother, in his *Clock Room*, has an offer for you."
  elseif scene:flag("vesper_beaten") then
    return "She came through without a word, and straightened one of my lamps. Take the *north ring*, and go to the Hourkeep."
  elseif scene:flag("winter_ended") then
    return "The *east ring* is alight. I do not care for its colour. If you meet our sister there, tell her that I still lay three cups."
  elseif scene:flag("keep_summit") then
    return "One o'clock! I felt it in my wicks. The *west ring* has woken, and there is snow blowing out of it."
  end
  return "Other travellers pass through here, from other Tidewells. Say hello: they can hear you."
end

return function(scene)
  local lamplighter = scene:actor("lamplighter")
  if scene:flag("mainspring_unwound") then
    lamplighter:say("The *east ring* smells of wet grass now. And I have had to wash three cups.")
  end
  if scene:flag("met_lamplighter") or scene:flag("keep_summit") then
    lamplighter:say(directions(scene))
    return
  end
  lamplighter:say("Mind the edge. This is *the Between*: the gap from one tick to the next.")
  lamplighter:say("It ought to be too narrow to stand in. But my brother's clock has stopped, and the gap is widening.")
  lamplighter:say("He keeps the *Hourkeep*, in the ash north of your village. Go and see why he has not wound it.")
  scene:set_flag("met_lamplighter")
  scene:journal("lamplighter")
end
