local function news(scene)
  if scene:flag("vesper_beaten") then
    return "The rest of me is *downstairs*, being told off. I should not keep her waiting."
  elseif scene:flag("winter_ended") then
    return "Six! And the floor is warmer with every one. The rest lie through the *east ring*, a long way ahead."
  end
  return "One o'clock suits me, but it will not do for ever. The *Dial*, then the *west ring*."
end

return function(scene)
  local keeper = scene:actor("keeper")
  keeper:say(news(scene))
  keeper:say("Stand still a moment. I have some spare minutes about me somewhere.")
  scene:music("between")
  scene.hero:move_to("before_clock")
  scene.hero:face(keeper)
  scene.hero:effect("heal")
  scene:sound("heal")
  scene.party:rest()
  scene:wait(800)
  scene:say("Everyone feels as if they had slept. *HP* and *MP* are restored.")
  scene:music()
end
