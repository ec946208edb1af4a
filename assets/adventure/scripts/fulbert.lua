return function(scene)
  local fulbert = scene:actor("fulbert")
  if scene:flag("mainspring_unwound") then
    fulbert:say("I hear that there is to be a future after all. I have ordered more stock.")
  elseif scene:flag("winter_ended") then
    fulbert:say("If you have anything four thousand years old, I pay extra for signs of wear.")
  else
    fulbert:say("Everything is fresh tomorrow. Do browse. The *watch* is just behind that door.")
  end
  scene:shop("sundries")
end
