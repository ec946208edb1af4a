return function(scene)
  if scene:flag("mainspring_unwound") then
    scene:say("You tell her that it ends well. She cannot know what you mean, but she goes to sleep.")
  elseif scene:flag("vesper_beaten") then
    scene:say("She is so small. She looks at the cord in your bag, then at you, and settles down to wait.")
  elseif scene:flag("winter_ended") then
    scene:say("She can smell the grass. She has turned to face the door, so as to be ready.")
  else
    scene:say("She is no longer than a scarf. The spindle creaks round: a sound you have heard before, somewhere high up.")
  end
end
