return function(scene)
  scene:sound("meow")
  if scene.party:carries("kettle") then
    scene:say("Pendulum looks at the kettle, then at the *water butt*, then at you.")
  else
    scene:say("Pendulum's tail swings left, and right. It is the only thing here that keeps good time.")
  end
end
