return function(scene)
  local pim = scene:actor("child")
  if scene:flag("cendre_joined") then
    pim:say("{1}! If you find a morning, can I keep it? I would feed it and everything.", scene:actor("cendre").name)
  elseif scene:roll(2) == 1 then
    pim:say("I know about *mornings*. They are yellow, and they have a beak.")
  else
    pim:say("I am allowed to stay out until it gets dark!")
  end
end
