return function(scene)
  local corentin = scene:actor("corentin")
  if scene:flag("mainspring_unwound") then
    corentin:say("Tide came in when the table said it would. Sixty years at sea, and I have never been so insulted.")
  elseif scene:flag("cendre_joined") then
    corentin:say("That girl in the oilskin looks at a window the way I look at land.")
  elseif scene:flag("keep_summit") then
    corentin:say("Dig under this floor and you find old stilts. Somebody here once expected a great deal of water.")
  else
    corentin:say("That wreck on the strand is my boat. I have not wrecked her yet, so I am staying in here.")
  end
  if corentin:choose("Care to learn how a man lives off a beach?", { "Teach us", "Another time" }) == 1 then
    scene:train("beachcombing")
  end
end
