-- A side quest. A command in data/rooms.lua sets the flag fire_out; a second flag sees that the reward is given once.
return function(scene)
  local pip = scene:actor("pip")

  if not scene:flag("fire_out") then
    pip:say("*Somebody* left a fire burning on the trail. If I were somebody, I would want a *bucket*.")
  elseif not scene:flag("pip_thanked") then
    scene:set_flag("pip_thanked")
    pip:say("You put it out? Here, it is my luckiest thing. Don't tell Rosalie.")
    scene.party:give("ring_of_luck")
    scene:sound("item")
    scene:say("Received *{1}*.", "Ring of Luck")
  else
    pip:say("I have given up toasting things.")
  end
end
