return function(scene)
  scene:sound("meow")
  scene:say("Clinker is Pendulum's brother. He has never been on time for anything.")
end
