return function(scene)
  scene:say("The ring is shuttered and cold. Its age is out of reach, until the clock has more *hours* in it.")
end
