return function(scene)
  local vesper = scene:actor("vesper")
  if scene:flag("mainspring_unwound") then
    vesper:say("I had forgotten that an evening is lovelier for ending. I am going to sleep for a week.")
  else
    vesper:say("It will not know you. Wear it down until it slackens, and then do not stop: that is when it is *worst*.")
  end
end
