return function(scene)
  scene:say("Through the boards you can see forty clocks. They all say six. Anselme would have hated it.")
end
