return function(scene)
  local nino = scene:actor("nino")
  if scene:flag("dial_touched") then
    nino:say("I ran round twice and got back *before I left*. Was that you?")
  elseif scene:roll(2) == 1 then
    nino:say("Can't stop! I'm racing my shadow, and today it's cheating.")
  else
    nino:say("The toadstools in the wood have *spears* now. Who gives a mushroom a spear?")
  end
end
