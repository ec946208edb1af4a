return function(scene)
  scene:say("The wind has bared a stone lid with a *red spiral*. One of the thumbprints in the paint is yours.")
  scene:actor("maelys"):say("\"For whoever has a worse winter than ours.\" They were only wrong about the season.")
  if scene.party:give("ring_of_dusk") then
    scene:set_flag("ash_cist_opened")
    scene.party:give("ivory", 2)
    scene:sound("chest")
    scene:say("Received *{1}* x{2}.", "Ring of Dusk", 1)
    scene:say("Received *{1}* x{2}.", "Ivory", 2)
  end
end
