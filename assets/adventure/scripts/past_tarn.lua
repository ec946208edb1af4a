return function(scene)
  local tarn = scene:actor("tarn")
  local answer = tarn:choose("You walk like four people falling downstairs. I can fix that.", { "Train", "Talk", "Nothing, thanks" })
  if answer == 1 then
    scene:train("past_hunters")
  elseif answer == 2 and scene:flag("past_rimehorn") then
    tarn:say("You brought my brother back. I suppose that could not be helped.")
  elseif answer == 2 then
    tarn:say("Take *fire* to Rimehorn, and strike together. One at a time, he will think that it is snowing.")
    tarn:say("My brother *Plover* went to do it last week. If you find him, tell him he has my good gaff.")
  end
end
