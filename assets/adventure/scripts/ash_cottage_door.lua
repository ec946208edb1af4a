return function(scene)
  if scene:flag("vesper_beaten") then
    scene:say("Behind the boards, forty clocks say seven. One of them is still trembling.")
  else
    scene:say("Through the boards you can see forty clocks. They all say six. Anselme would have hated it.")
  end
end
