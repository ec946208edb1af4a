-- Stopping the clock is an ending, after which the choice is open again. Keeping the promise opens the door.
local function argue(scene, vesper)
  vesper:say("If I keep this hour, midnight never comes. Nobody burns. Nobody has a birthday, either.")
  vesper:say("If it strikes, the Mainspring breaks loose here and now, with only you in her way.")
  scene:actor("furet"):say("I like evenings. Nobody has ever been eaten by an evening.")
  scene:actor("isaure"):say("A clock that does not go is furniture.")
  scene:actor("maelys"):say("And she would still be in there, waiting for spring.")
  scene:actor("cendre"):say("I've had the evening. It's all right. I'd just like to see what comes after.")
end

local function long_evening(scene, vesper)
  vesper:say("Then I will make it a beautiful one.")
  vesper:pose("cast")
  vesper:effect("dusk")
  scene:sound("dusk")
  scene:wait(1200)
  scene:fade("out")
  scene:say("Tick, says the great clock.")
  scene:travel("midnight_evening", "start")
  scene:fade("in")
  scene:wait(1200)
  scene:actor("odile"):say("The loaves are nearly done. They have been nearly done for ever so long. Don't they smell good?")
  scene:actor("nino"):move_by(30, 14)
  scene:actor("nino"):say("It's my birthday tomorrow! It's *always* my birthday tomorrow.")
  scene:actor("anselme"):say("Forty clocks, and they all agree at last. I find that I miss the argument.")
  scene.hero:face("right")
  scene:actor("cendre"):say("Which side does it come up on? ...No, it's fine. I only wondered.")
  scene:wait(1500)
  scene:fade("out")
  scene:say("Far under the hill, something small goes on counting the days until spring.")
  scene:travel("midnight_vault", "council")
  scene:journal("midnight_evening")
  scene:ending("long_evening")
end

local function keep_the_promise(scene, vesper)
  scene:actor("aubin"):say("They said \"only until spring\", and gave us their word to carry. We are late. That is no reason not to go.")
  vesper:say("I hoped that you would say so. I have been so afraid that you would.")
  vesper:pose("cast")
  scene:sound("chime")
  scene:actor("keeper"):effect("chime")
  scene:wait(900)
  vesper:pose("stand")
  scene:say("She opens her hand. The last hour goes up through the roof like a lark.")
  scene.party:rest()
  scene:journal("midnight_promise")
end

return function(scene)
  local vesper = scene:actor("vesper")
  scene:gather("council", "right")
  vesper:face("left")
  if not scene:flag("midnight_argued") then
    scene:set_flag("midnight_argued")
    argue(scene, vesper)
  end
  local answer = vesper:choose("What shall I do with the last hour?",
    { "Let midnight strike", "Stop the clock for ever", "We need a moment" })
  if answer == 1 then
    keep_the_promise(scene, vesper)
    return true
  elseif answer == 2 then
    long_evening(scene, vesper)
  end
  return false
end
