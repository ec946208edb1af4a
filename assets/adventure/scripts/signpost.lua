return function(scene)
  scene:say("North: *Dialwood*. Someone has added: \"and last Tuesday\".")
end
