return function(scene)
  local sprat = scene:actor("sprat")
  if scene:flag("past_rimehorn") then
    sprat:say("My snow elk has gone. Mother says he went home. But he has left his antlers in this puddle.")
  else
    sprat:say("Cannot stop. If I stop, I am *it*. We have been playing since I was two.")
  end
end
