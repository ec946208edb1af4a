-- For whoever slips past the Amberback: once it is beaten, the dial_wakes cutscene takes over.
return function(scene)
  scene:say("The Dial hums, patient as a cat.")
end
