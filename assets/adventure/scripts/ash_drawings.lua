return function(scene)
  scene:say("Plans of a spiral spring, half a mile across. At its centre the draughtsman has drawn an *eye*, and rubbed it out.")
  if not scene:flag("ash_log_found") and scene.party:give("ash_log") then
    scene:set_flag("ash_log_found")
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Engineer's Log", 1)
  end
end
