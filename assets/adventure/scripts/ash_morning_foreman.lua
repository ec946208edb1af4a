return function(scene)
  scene:actor("foreman"):say("I saw it go over, in the night, all unrolled. I took my cap off. It did not have to look back, but it did.")
end
