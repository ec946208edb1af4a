return function(scene)
  scene:say("LAST OMNIBUS, 6.05. Someone has added: \"any minute now\".")
end
