return function(scene)
  local mathurin = scene:actor("mathurin")
  if scene:flag("mainspring_unwound") then
    mathurin:say("Twelve o'clock and all's well! I have waited my whole career to be sure of both.")
  elseif scene:flag("acorn_planted") then
    mathurin:say("That oak has always been there. I have it in my notebook, twice, with a question mark.")
  elseif scene:flag("keep_summit") then
    mathurin:say("One o'clock and all's well! It has been one o'clock for some time now.")
  else
    mathurin:say("I arrested a man this morning for what he does on Friday. Tell your friend in the hood.")
  end
end
