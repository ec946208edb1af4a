return function(scene)
  local anselme = scene:actor("anselme")
  if scene:flag("tea_made") and not scene:local_flag("thanked") then
    anselme:say("Is that my kettle I heard? Bless you. Have a drop of something stronger in return.")
    scene:set_local_flag("thanked")
    scene.party:give("dew")
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Morning Dew", 1)
  elseif scene:flag("keep_summit") and scene:story() < 2 then
    anselme:say("Forty clocks, all striking together! I nearly fell off my chair.")
    anselme:say("Take this for your trouble. I was saving it for a forty-first.")
    scene:set_story(2)
    scene.party:earn(100)
    scene:sound("item")
    scene:say("Received *{1} gold*.", 100)
  elseif scene:flag("mainspring_unwound") then
    anselme:say("Twelve strokes, and then a thirteenth, very small, like a thank you. I shall not have it repaired.")
  elseif scene:flag("vesper_beaten") then
    anselme:say("Seven o'clock, and the cat will not come out from under the bed. Whatever you decide, come home after.")
  elseif scene:flag("winter_ended") then
    anselme:say("Six o'clock! And the old *spring* by the green is running. They tell me that it always has.")
  elseif scene:flag("keep_summit") then
    anselme:say("The far past? See *Berthe* and *Fulbert* first, east of the square. The past is no place for thin boots.")
  elseif scene:flag("dial_touched") then
    anselme:say("It turned *backwards*? Then my grandmother was not raving after all.")
  elseif scene:story() == 0 then
    anselme:say("Deep in the forest, the *Dial* has woken. That has not happened in a hundred years!")
    anselme:say("Follow the path *north*, {1}, and see what it wants. And take these.", scene.hero.name)
    scene:set_story(1)
    scene:journal("sent_north")
    scene.party:give("tonic", 2)
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Tonic", 2)
  else
    anselme:say("The Dial stands at the far end of the wood. If you come back bruised, *Odile* at the bakery will see to you.")
  end
end
