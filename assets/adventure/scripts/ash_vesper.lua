local HOURS = 6

local function gather(scene)
  local places = { { -38, 12 }, { 38, 12 }, { -70, 2 }, { 70, 2 } }
  for _, id in ipairs({ "aubin", "maelys", "furet", "isaure", "cendre" }) do
    if id ~= scene.hero.id then
      local friend, place = scene:actor(id), table.remove(places, 1)
      friend:move_to("before_vesper", { wait = false })
      friend:move_by(place[1], place[2], { wait = false })
      friend:face("up")
    end
  end
  scene.hero:move_to("before_vesper")
  scene.hero:face("up")
end

local function challenge(scene, vesper)
  scene:camera("clock_face")
  scene:wait(1400)
  vesper:say("I chose this one carefully. There was a little cloud, and the swifts were out.")
  vesper:say("If there was only going to be one more, I thought it should be a good one.")
  scene:camera(vesper)
  scene:actor("aubin"):say("Six hours, Vesper. We have seen what your stealing does. A winter with no end, and now this.")
  if vesper:choose("And if I told you that you do not want them?", { "Give them back", "Then tell us why" }) == 2 then
    vesper:say("Then you would have to carry it too. No. I would rather you hated me. It weighs less.")
  end
  vesper:say("I am the hour when work is put down and children are called in. I have never hurt anyone.")
  vesper:say("I expect I shall be good at it.")
  scene:sound("dusk")
  scene:camera()
  vesper:hide()
  scene:battle("vesper_fight")
end

local function strike_seven(scene, vesper)
  local hour = scene:actor("hour_1")
  scene:say("One of the hours slips from her, and rolls towards its place.")
  hour:move_to("clock_face", { run = true })
  hour:effect("chime")
  hour:hide()
  scene:sound("bell")
  scene:say("Seven.")
  scene:sound("eruption")
  scene:shake(1800)
  scene:wait(1500)
  scene:say("The tower heaves. From miles below comes a sound that no machine makes.")
  scene:actor("maelys"):say("That is not gears. That is something *screaming*.")
  vesper:say("That is seven. You should hear eleven.")
end

local function confess(scene, vesper)
  local isaure = scene:actor("isaure")
  vesper:say("Clockmaker. Four thousand years, and it has never run down. Did you never wonder what drives it?")
  isaure:say("The *Mainspring*. Every apprentice knows that. It is coiled under the keep, and it is always... warm.")
  isaure:say("Oh, no.")
  vesper:say("You met her. She was as long as your arm. They called her *Little Ember*, and they tied her up only until spring.")
  scene:actor("aubin"):say("But spring came. We *brought* it.")
  vesper:say("And the nights were still cold, so they said: next spring. Their children said it too. Then it was just a thing one said.")
  vesper:say("Nobody was wicked. I have been back and looked, so many times. I did hope to find somebody wicked.")
  vesper:say("Every tick winds her tighter. Tonight at *midnight* she bursts, and takes the vale with her.")
  vesper:say("I have been to look. There is no one o'clock.")
  scene:actor("furet"):say("So each hour that we put back...")
  vesper:say("Yes. You were so brave about it, too.")
  scene:wait(1000)
  vesper:say("My brother counts the hours, and my brother lights the gaps. I only do evenings. So I did the one thing that I can do.")
end

local function answer(scene, vesper)
  local cendre = scene:actor("cendre")
  cendre:say("Why six? You could have stopped it at noon. You could have stopped it last year.")
  vesper:say("I meant to stop at five. But a woman was in labour over the bakery, and I thought: I will just wait for that.")
  vesper:say("You were very loud. I could not bear for you to have only six hours.")
  scene:wait(1200)
  cendre:say("...Thank you. I mean it. I have liked it, mostly.")
  cendre:say("But it has been six o'clock for her, too. All my life, she has been *nearly* bursting.")
  vesper:say("I know. I sing to her. It does not help.")
  scene:actor("maelys"):say("Mother Sedge gave us her word, knotted in a cord. Has anyone ever tried *keeping* it?")
  vesper:say("Here she is past all reason. In your day she might still know that cord. But the coil only opens on the stroke of midnight.")
  vesper:say("If you failed, there would be no evening left to hide in. Or you could stop the clock for good, and keep what there is.")
  vesper:say("I have chosen for everyone for fifteen years, and I am so tired. Meet me in your own *Hourkeep*. I will bring the hours.")
end

return function(scene)
  local vesper = scene:actor("vesper")
  scene.hero:move_to("stair_head")
  gather(scene)
  challenge(scene, vesper)

  scene:fade("out")
  scene:music("vesper")
  vesper:show()
  gather(scene)
  scene:camera(vesper)
  scene:fade("in")
  strike_seven(scene, vesper)
  confess(scene, vesper)
  answer(scene, vesper)

  scene:sound("warp")
  for i = 2, HOURS do
    scene:actor("hour_" .. i):effect("appear")
    scene:wait(150)
    scene:actor("hour_" .. i):hide()
  end
  vesper:effect("appear")
  scene:wait(200)
  vesper:hide()
  scene:wait(1000)
  scene:actor("furet"):say("I liked it better when we were saving the world.")
  scene:actor("aubin"):say("We have only just found out how. Come on.")
  scene:set_flag("vesper_beaten")
  scene.party:rest()
  scene:journal("ash_truth")
  if scene:choose("She has left a fold in the dusk open behind her.", { "Step through, to the Between", "Walk back" }) == 1 then
    scene:sound("warp")
    scene:fade("out")
    scene:travel("between", "from_ash")
    scene:fade("in")
  end
end
