return function(scene)
  if scene:flag("acorn_planted") then
    scene:say("It is in a hurry. It has seven springs to get through.")
  elseif not scene:flag("past_acorn") then
    scene:say("A ring of pebbles, round a very small dent.")
  elseif not scene:flag("past_rimehorn") then
    scene:say("The ground rings like iron. The acorn will have to wait for the *thaw*.")
  elseif scene:choose("Plant the acorn here?", { "Plant it", "Not yet" }) == 1 then
    local teasel = scene:actor("teasel")
    teasel:face("left")
    teasel:say("Hat up or hat down? ...Sideways, then. Good night, tree.")
    scene:actor("seedbed"):effect("heal")
    scene:sound("herb")
    scene:wait(700)
    scene:set_flag("acorn_planted")
    scene:journal("past_acorn_planted")
    teasel:say("When it is big, you can come and sit under it. I do not mind if you are late.")
  end
end
