local PLACES = { aubin = { 0, 0 }, maelys = { -34, 12 }, furet = { -62, 30 }, isaure = { 34, 16 }, cendre = { 8, 36 } }

return function(scene)
  local vesper, keeper, lamplighter = scene:actor("vesper"), scene:actor("keeper"), scene:actor("lamplighter")
  for id, place in pairs(PLACES) do
    local hero = scene:actor(id)
    hero:move_to("council", { wait = false })
    hero:move_by(place[1], place[2], { wait = false })
    hero:face("up")
  end
  scene:camera("from_heart")
  scene:wait(1600)
  scene:actor("maelys"):say("Those are Mother Sedge's people. And that is *Little Ember*. It would have fitted in my lantern.")
  lamplighter:say("And the marks on the walls? There must be thousands.")
  vesper:say("One for each spring. Somebody came down every year to let it go, and every year it was a little too cold.")
  vesper:say("Then they only came to make the mark. Then they had a clock to tell them when it was spring, and did not come at all.")
  scene:sound("growl")
  scene:shake(900)
  scene:wait(900)
  keeper:say("My sister has put back all the hours but one. The twelfth is in her hand.")
  vesper:say("And I have chosen for everyone long enough. Rest. Then come and tell me what to do with it.")
  scene:journal("midnight_vault")
end
