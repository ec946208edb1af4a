return function(scene)
  scene:say("*Odile's* handwriting, gone brown. Every page is soft with reading, and there is not a spot of flour on any.")
end
