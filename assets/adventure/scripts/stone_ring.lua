return function(scene)
  if not scene:flag("acorn_planted") then
    scene:say("A ring of stones round nothing at all. Tidewell has always felt that a *tree* ought to go here.")
    return
  end
  scene:say("You planted this the other day. A hundred and fifty generations have fallen off the swing.")
  if not scene:flag("oak_searched") and scene.party:give("amber") then
    scene:set_flag("oak_searched")
    scene:sound("item")
    scene:say("In its hollow, the tree has been saving up to thank you.")
    scene:say("Received *{1}* x{2}.", "Amber", 1)
  end
end
