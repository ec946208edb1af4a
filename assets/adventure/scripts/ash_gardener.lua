return function(scene)
  local lison = scene:actor("gardener")
  if scene:flag("acorn_planted") then
    lison:say("Its roots go down below the ash. My gran grafted apples on it, which cannot be done, and it did not like to say so.")
    lison:say("Whoever planted it cannot have known about us. I thank them anyway, every supper.")
  else
    lison:say("Turnips, and evening primroses. Nothing else has roots enough.")
    lison:say("An *oak* might have held on, here on the green. But it would have had to start a few thousand years ago.")
  end
end
