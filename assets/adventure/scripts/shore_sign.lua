return function(scene)
  scene:say("Beware of the *magpies*. The rest of this notice has been stolen.")
end
