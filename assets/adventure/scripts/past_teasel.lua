return function(scene)
  local teasel = scene:actor("teasel")
  if scene:flag("acorn_planted") then
    teasel:say("It has *two* leaves. I am going to stand here until it has three.")
  elseif scene:flag("past_acorn") and scene:flag("past_rimehorn") then
    teasel:say("The ground has gone all soft! Quick, put it in the *hole*, before it goes hard again!")
  elseif scene:flag("past_acorn") then
    teasel:say("That is a tree? It has a hat on. Keep it warm until the *thaw*: I bent a spoon on the ground.")
  else
    teasel:say("I am six. Mother Sedge says there used to be things called *leaves*, but she also says there were bees.")
    teasel:say("The *old oak* in the Stopped Tide might have an acorn left. I have made a place for it, just in case.")
    scene:journal("past_acorn_asked")
  end
end
