return function(scene)
  scene:say("South: *Kettle Strand*. Bathing at your own risk, and in your own century.")
end
