return function(scene)
  local rivet = scene:actor("trader")
  if scene:flag("cendre_joined") then
    rivet:say("{1}, you owe me a spool of wire. Your friends can pay in advance.", scene:actor("cendre").name)
  else
    rivet:say("Closing-down sale! Everything must go. It is just taking longer than we thought.")
  end
  scene:shop("ash_salvage")
end
