return function(scene)
  local mathurin = scene:actor("mathurin")
  if scene:flag("mainspring_unwound") then
    mathurin:say("Twelve o'clock and all's well! I have waited my whole career to be sure of both.")
  elseif scene:flag("acorn_planted") then
    mathurin:say("That oak has always been there. I have it in my notebook, twice, with a question mark.")
  elseif scene:flag("winter_ended") then
    mathurin:say("It was one o'clock for days, and then five hours went by at once. I took their names.")
  elseif scene:flag("keep_summit") then
    mathurin:say("One o'clock and all's well! It has been one o'clock for some time now.")
  elseif scene.hero.id == "furet" then
    mathurin:say("I arrested a man this morning for what he does on Friday. And what are *your* plans for the week?")
  else
    mathurin:say("I arrested a man this morning for what he does on Friday. Tell your friend in the hood.")
  end
end
