return function(scene)
  local nino = scene:actor("nino")
  if scene:flag("mainspring_unwound") then
    nino:say("I beat my shadow! It was noon, so it was only little, but it counts.")
  elseif scene:flag("zelie_beaten") then
    nino:say("You beat *Zélie*? I'm going to run round and tell everyone. Twice!")
  elseif scene:flag("dial_touched") then
    nino:say("I ran round twice and got back *before I left*. Was that you?")
    nino:say("My cousin *Zélie* went through the Dial too. Nobody has ever beaten her at Dewdrops. Please, somebody.")
  elseif scene:roll(2) == 1 then
    nino:say("Can't stop! I'm racing my shadow, and today it's cheating.")
  else
    nino:say("The toadstools in the wood have *spears* now. Who gives a mushroom a spear?")
  end
end
