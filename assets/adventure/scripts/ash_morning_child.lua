return function(scene)
  scene:actor("child"):say("It got dark and I had to go *in*. Nobody said that would really happen.")
end
