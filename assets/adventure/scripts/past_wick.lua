return function(scene)
  local wick = scene:actor("wick")
  if scene:flag("winter_ended") then
    wick:say("I have cut notches in a wheel, and now she goes *tick*. I do not know what it is for yet.")
    wick:say("It needs a bigger house. Up where the glacier was, perhaps. Something tall.")
  else
    wick:say("One turn of the spindle takes exactly as long as the next. Nothing else in the world does that!")
    wick:say("I give her one extra twist each night. She hardly notices.")
  end
end
