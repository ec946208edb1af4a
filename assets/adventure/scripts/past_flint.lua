return function(scene)
  local flint = scene:actor("flint")
  if scene:flag("past_jar") and not scene:flag("cache_buried") then
    flint:say("Burbot's jar? Put it in the *cist*, there, east of the Dial. I will see to the lid.")
  elseif scene:flag("winter_ended") then
    flint:say("I cut the seventh mark this morning, and the snow slid off the trees. I am not saying it was me.")
    flint:say("I am not saying it was not.")
  elseif scene:flag("past_council") then
    flint:say("How does it look, when it is finished? No, do not tell me. ...Is it round?")
  else
    flint:say("*Reedhome* is south of the wood, on the shore. If a snowdrift looks at you, look at it first.")
  end
end
