return function(scene)
  local elder = scene:actor("elder")
  local greeting = "There are furs enough. We have more beds than people, these days."
  if scene:flag("winter_ended") then
    greeting = "I keep going to the door to listen to it drip. What do you need?"
  end
  local answer = elder:choose(greeting, { "Sleep here", "Ask about the serpent", "Nothing, thanks" })
  if answer == 1 then
    scene:fade("out")
    scene:sound("inn")
    scene.party:rest()
    scene:wait(1200)
    scene:fade("in")
    scene:say("You wake smelling of walrus. Everyone's *HP* and *MP* are restored.")
  elseif answer == 2 and scene:flag("mainspring_unwound") then
    elder:say("You have not got the cord any more. Was it very late? ...No, do not tell me. Thank you.")
  elseif answer == 2 and scene:flag("vesper_beaten") then
    elder:say("You have the look of someone who has seen how a thing turns out.")
    elder:say("I did not let her go, did I? No. Then it is well that you have the *cord*.")
  elseif answer == 2 and scene:flag("winter_ended") then
    elder:say("After the last frost. There is always one more frost. Then the lambing, and then, certainly.")
  elseif answer == 2 then
    elder:say("She understood me, you know. When I said *spring*, she stopped biting.")
  end
end
