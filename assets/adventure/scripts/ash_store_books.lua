return function(scene)
  scene:say("*On Escapements*, by Master {1}. The preface reads, in full: \"Pay attention.\"", scene:actor("isaure").name)
  scene:actor("isaure"):say("Master? ...It runs on a bit.")
end
