return function(scene)
  scene:say("*On Escapements*, by Master Isaure. The preface reads, in full: \"Pay attention.\"")
  scene:actor("isaure"):say("Master? ...It runs on a bit.")
end
