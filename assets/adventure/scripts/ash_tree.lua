return function(scene)
  if scene:flag("ash_fruit_picked") then
    scene:say("The only green thing in the world. You knew it when it fitted in a pocket.")
  elseif scene.party:give("fruit", 5) then
    scene:set_flag("ash_fruit_picked")
    scene.party:give("starwater", 2)
    scene:say("There is no wind, but a bough dips towards you. Perhaps it remembers.")
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Fruit", 5)
    scene:say("Received *{1}* x{2}.", "Starwater", 2)
  end
end
