-- The shortest script there is. On the map, an `npc` without a sprite has `script` = signpost.
return function(scene)
  scene:say("East: the *Mossy Trail*. Mind the toadstools. They mind you.")
end
