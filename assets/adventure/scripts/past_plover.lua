return function(scene)
  local plover = scene:actor("plover")
  if scene:flag("past_rimehorn") then
    plover:say("I held the entrance, you know. Six days. Not one thing got past me that wanted to stay.")
  elseif not scene:flag("past_fire_lit") then
    plover:say("*Light* the c-campfire, then the *torch*. In that order. I have given it a lot of thought.")
  elseif plover:choose("I have toes! Ten! Sit a while, there is room.", { "Rest by the fire", "Nothing, thanks" }) == 1 then
    scene.party:rest()
    scene:sound("heal")
    scene:say("The ice sings you a slow one. Everyone's *HP* and *MP* are restored.")
  end
end
