-- The shop's wares are in data/objects.lua.
return function(scene)
  scene:actor("pedlar"):say("Everything but water. Have a look!")
  scene:shop("pedlar")
end
