-- The domes whose flaps are laced shut.
return function(scene)
  if scene:flag("past_rimehorn") then
    scene:say("Nobody is in. A row of fur coats has been thrown on the floor, in order of size.")
  elseif scene:roll(2) == 1 then
    scene:say("A voice, from under several blankets: \"Is it spring? Then go away.\"")
  else
    scene:say("Inside, a whole family is telling the story of the time it was quite mild.")
  end
end
