return function(scene)
  scene:actor("foreman"):say("I saw her go over, all unrolled. I took my cap off. She did not have to look back, but she did.")
end
