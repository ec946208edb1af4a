return function(scene)
  local burbot = scene:actor("burbot")
  local answer = burbot:choose("Little yellow discs, for a good warm coat? I do not see the point of them, but I want them all.",
    { "Trade", "Talk", "Nothing, thanks" })
  if answer == 1 then
    scene:shop("past_store")
  elseif answer == 2 and scene:flag("cache_buried") then
    burbot:say("I gave something away, and I feel wonderful. It must never happen again.")
  elseif answer == 2 and scene:flag("past_jar") then
    burbot:say("The *cist* is in Youngwood, just east of the Dial. Go, before I ask for the jar back.")
  elseif answer == 2 then
    burbot:say("When the winter came, nobody had put anything by for us. I have been cross about that for seven years.")
    burbot:say("So: my best ivory, and a ring that a veiled woman paid with. For whoever has a *worse winter* than ours.")
    burbot:say("Take this jar to the stone *cist* by Flint's Dial. I would go myself, but I would bring it home again.")
    scene:sound("item")
    scene:set_flag("past_jar")
    scene:journal("past_jar")
  end
end
