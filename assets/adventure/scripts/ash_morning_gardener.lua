return function(scene)
  scene:actor("gardener"):say("Weeds! Everywhere! I have never been so happy. Home is up the *north road*, when you want it.")
end
