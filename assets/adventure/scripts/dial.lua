return function(scene)
  if scene:flag("dial_touched") then
    scene:say("The Dial hums, patient as a cat. *Old Anselme* will want to hear of this.")
    return
  end
  scene:say("Light pools in the old stone like water in a well. The hands are trembling.")
  if scene:ask("Touch the Dial?", { "Touch it", "Leave it" }) == 2 then
    return
  end
  scene:sound("chime")
  scene:say("The long hand swings *backwards*. For one breath the forest is young, and smells of snow.")
  scene.hero:say("...Did everyone else see that?")
  scene:set_flag("dial_touched")
  scene.party:rest()
end
