-- Nobody crosses the marsh before the council has shown the way.
return function(scene)
  scene:sound("wind")
  scene:fade("out")
  scene:say("The snow closes in. After an hour you come upon some footprints, and they are yours.")
  scene:actor("isaure"):say("We need directions. The *longhouse*, in *Reedhome*, back west along the shore.")
  scene:travel("past_world", "from_marsh_south")
  scene:fade("in")
  return false
end
