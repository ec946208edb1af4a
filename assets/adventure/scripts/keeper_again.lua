-- New Game+. The offer stays open. The story's papers go back with it, to be found again.
local PAPERS = { "tide_table", "unsent_letter", "past_tally", "past_promise", "ash_picnic", "ash_recipe", "ash_log" }

return function(scene)
  local keeper = scene:actor("keeper")
  keeper:say("All twelve, and round again, with nobody shut up underneath. I wind it by hand now. It is good for me.")
  keeper:say("The thing about a clock is that it comes back to where it began. You would keep your strength, and lose the plot.")
  if keeper:choose("Shall I wind the whole story back? (*New Game+*)", { "Not today", "Wind it back" }) == 1 then
    keeper:say("Tomorrow, then. I do like being able to say that.")
    return false
  end
  keeper:say("Then I look forward to having met you.")
  keeper:face("up")
  keeper:effect("chime")
  scene:sound("gears")
  scene:shake(900)
  scene:wait(900)
  scene:sound("warp")
  scene:fade("out")
  for _, paper in ipairs(PAPERS) do
    scene.party:take(paper)
  end
  scene:new_game_plus()
end
