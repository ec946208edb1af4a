-- The true ending's epilogue. Cendre is played by an NPC, so that she is seen even from the reserve; the hero waits offstage.
local VERDICTS = {
  "You said cold, and smelling of bread. You never said it would be so *big*.",
  "You said it was much too early. It is fifteen years *late*.",
  "Like being let off, you said. ...Yes. All right. Yes.",
}
local TOWNSFOLK = { "child", "watcher", "cook", "warden", "foreman" }

local function wait_in_the_dark(scene)
  scene:fade("out")
  scene:gather("start", "up")
  scene:actor("cendre"):move_to("offstage", { run = true })
  scene:say("In Lastlight, the sun went down. Forty people stood in the street, holding hands, and heard the clock strike twelve.")
  scene:sound("bell")
  scene:say("Then, after the longest hour that anyone could remember, it struck *one*.")
  scene:say("Something warm passed over the vale in the night, stretching. It rained. The seeds had been waiting for that.")
end

return function(scene)
  local cendre, cook, vesper = scene:actor("kite_girl"), scene:actor("cook"), scene:actor("vesper")
  local ombeline, pim = scene:actor("watcher"), scene:actor("child")
  wait_in_the_dark(scene)
  cendre:show()
  scene:camera("crowd")
  scene:fade("in")
  scene:wait(800)
  ombeline:say("It is getting light, but I cannot find it. I have looked exactly where I left it.")
  scene:actor("maelys"):say("Behind you, Mother. It comes up on the *other side*.")
  for _, id in ipairs(TOWNSFOLK) do
    scene:actor(id):face("right")
    scene:wait(200)
  end
  cendre:move_to("lookout")
  cendre:face("up")
  scene:camera("sunrise")
  scene:wait(3000)
  pim:say("It has not got a beak.")
  scene:camera("crowd")
  scene:say("{1} pushes up her goggles. For a long while she says nothing at all.", scene:actor("cendre").name)
  cendre:say(VERDICTS[scene:flag("ash_morning_is") or 1])
  cendre:say("And it does this *every day*? And people stay in bed?")
  scene:actor("furet"):say("It is how we show that we trust it.")
  if scene:flag("bread_brought") then
    cook:say("There is wheat coming up by the barn. \"Leave it overnight,\" she wrote. Well, now I can.")
  else
    cook:say("There is a word for this meal. I had it a moment ago. *Breakfast!*")
  end
  scene:sound("dusk")
  vesper:show()
  vesper:effect("appear")
  scene:wait(900)
  cendre:face(vesper)
  vesper:say("I have not stayed up for one in ages. It is rather like mine, backwards.")
  cendre:say("Will you come back?")
  vesper:say("About six. I shall not stay long.")
  cook:say("There will be soup.")
  vesper:say("...I should like that.")
  vesper:effect("appear")
  scene:wait(200)
  vesper:hide()
  scene:wait(700)
  scene:actor("isaure"):say("That clock is two minutes fast.")
  scene:actor("aubin"):say("Leave it, {1}. It can wait until *tomorrow*.", scene:actor("isaure").name)
  cendre:pose("victory")
  scene:camera("sunrise")
  scene:wait(2500)
  scene:fade("out")
  cendre:hide()
  scene:actor("cendre"):move_to("start", { run = true })
end
