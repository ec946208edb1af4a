return function(scene)
  if scene:flag("past_acorn") then
    scene:say("The old oak has nothing left to give, and looks the lighter for it.")
  elseif not scene:flag("past_hoarders_beaten") then
    scene:say("Something is in the hollow. You will not get an arm in while those *snowdrifts* are watching.")
  else
    scene:say("Husks, husks, an owl's feather, husks. And right at the bottom, one sound *acorn*.")
    scene:sound("item")
    scene:set_flag("past_acorn")
    scene:journal("past_acorn_found")
  end
end
