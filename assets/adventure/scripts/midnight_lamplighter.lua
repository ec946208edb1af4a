return function(scene)
  scene:actor("lamplighter"):say("Travellers leave all sorts of things on my benches. I ask only what the oil costs.")
  scene:shop("lost_property")
end
