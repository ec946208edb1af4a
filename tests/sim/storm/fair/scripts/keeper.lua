return function(scene)
  scene:shop("stall")
end
