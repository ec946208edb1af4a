return function(scene)
  local vesper = scene:actor("vesper")
  if scene:flag("mainspring_unwound") then
    vesper:say("I had forgotten that an evening is lovelier for ending. I am going to sleep for a week.")
  else
    vesper:say("She will not know you. Wear her down until she slackens, and then do not stop: that is when she is *worst*.")
  end
end
