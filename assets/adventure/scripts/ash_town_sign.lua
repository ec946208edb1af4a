return function(scene)
  scene:say("Under the rust: TIDEWELL. Over it: LASTLIGHT, POP. 41. The 1 is in fresher paint.")
end
