-- `zelie_mark` is the number of wins that will beat her: one more than the party had when she threw down the challenge.
return function(scene)
  local zelie = scene:actor("zelie")
  local wins, mark = scene:flag("dewdrops_won") or 0, scene:flag("zelie_mark")
  if scene:flag("zelie_beaten") then
    zelie:say("I am not sulking. I am practising, with my arms folded.")
  elseif not mark then
    zelie:say("I'm Zélie, Nino's cousin. I came here to get out of bedtime, and it *worked*.")
    zelie:say("I taught these tables *Dewdrops*, and everyone who sits at them. Win one match and you've beaten me. You won't.")
    scene:set_flag("zelie_mark", wins + 1)
    scene:journal("zelie_challenge")
  elseif wins < mark then
    zelie:say("Don't pop them as soon as you can. Stack them so that one lot *falls* on the next. That's all I'm telling you.")
  elseif scene.party:give("starwater", 2) then
    scene:set_flag("zelie_beaten")
    scene:journal("zelie_beaten")
    scene.party:earn(150)
    zelie:say("The sun was in my eyes. ...I *know* there isn't one. Take my winnings, and don't tell Nino.")
    scene:sound("coins")
    scene:say("Received *{1}* x{2}.", "Starwater", 2)
    scene:say("Received *{1} gold*.", 150)
  else
    zelie:say("Your bag is too full for my prize. Let's call it a draw.")
  end
end
