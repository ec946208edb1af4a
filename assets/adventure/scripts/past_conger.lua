return function(scene)
  local conger = scene:actor("conger")
  if not scene:flag("past_rimehorn") then
    conger:say("Seven years at this hole. There is one fish left down there, and we have come to respect each other.")
    conger:say("A well, is there, where you come from? With the *tide* in it? That will be my hole.")
  elseif not scene:flag("past_conger_gift") and scene.party:give("amber") then
    conger:say("He swam off with the tide. Never said a word. He left this on the hook, and I cannot look at it.")
    scene:set_flag("past_conger_gift")
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Amber", 1)
  else
    conger:say("The sea is full of fish now. Strangers, all of them.")
  end
end
