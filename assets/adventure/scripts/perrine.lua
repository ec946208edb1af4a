local BED_PRICE = 5

local function dream(scene)
  if scene:flag("mainspring_unwound") then
    return "Nobody dreams of anything. It is wonderful."
  elseif scene:flag("winter_ended") then
    return "Everyone dreams of a child's kite, against a sky that will not get dark."
  elseif scene:flag("keep_summit") then
    return "Everyone dreams of snow, and of something small and warm, going round and round."
  end
  return "Everyone dreams of yesterday. It goes rather better this time."
end

local function news(scene, perrine)
  if scene:flag("kettles_freed") then
    perrine:say("The soup tastes faintly of low tide. I am calling it a speciality.")
    return
  end
  perrine:say("Seven kettles I had, and last night they got up and *walked to the beach*. Sideways.")
  perrine:say("Take the lane south of the green, and look by the *wreck*. I will make it worth your while.")
  scene:journal("kettles_lost")
end

return function(scene)
  local perrine = scene:actor("perrine")
  if scene:flag("kettles_freed") and not scene:flag("kettles_returned") and scene.party:give("ring_of_vigour") then
    scene:set_flag("kettles_returned")
    scene:journal("kettles_returned")
    perrine:say("My kettles! And this was in the spout of one. No guest of mine has fingers that honest.")
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Ring of Vigour", 1)
    return
  end
  local answer = perrine:choose("Welcome to the Late Riser. Breakfast is served until supper.",
    { "Beds for all (5 gold)", "Any news?", "Teach us your remedies", "Nothing, thanks" })
  if answer == 1 then
    if not scene.party:spend(BED_PRICE) then
      perrine:say("Pay me last week, then. Everyone else does.")
    end
    scene:fade("out")
    scene:sound("inn")
    scene.party:rest()
    scene:wait(2000)
    scene:say(dream(scene))
    scene:fade("in")
  elseif answer == 2 then
    news(scene, perrine)
  elseif answer == 3 then
    scene:train("remedies")
  end
end
