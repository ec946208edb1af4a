local function taste(scene, cook)
  scene:say("Barnaby takes off his colander. He holds the loaf to his ear, and presses. It crackles.")
  cook:say("It says in the book that it sings. I thought that was just her way of talking.")
  scene:say("He eats one very small piece, for a very long time. Then he cuts the rest into forty-one.")
  cook:say("Take her the *last page*, and tell her somebody read it. And have these: I was saving them for an occasion.")
  scene:set_flag("bread_brought")
  scene.party:give("ash_recipe")
  scene.party:give("elixir", 3)
  scene:sound("item")
  scene:say("Received *{1}* x{2}.", "Odile's Last Page", 1)
  scene:say("Received *{1}* x{2}.", "Elixir", 3)
  scene:journal("ash_bread_brought")
end

local function talk_of_bread(scene, cook)
  if scene:flag("recipe_written") then
    cook:say("There is a line in the margin that was never there before. It says: \"More salt, Barnaby.\"")
    return
  elseif scene:flag("bread_brought") then
    cook:say("I kept a crumb. I do not look at it every day.")
    return
  elseif not scene:flag("bread_asked") then
    cook:say("I found it behind the oven. Two hundred recipes, by somebody called *Odile*, and every one begins with flour.")
    cook:say("The ash had the wheat before I was born. I know bread by heart, and I have never met it.")
    scene:set_flag("bread_asked")
    scene:journal("ash_bread_asked")
  end
  if scene.party:count("honey_loaf") == 0 then
    cook:say("Page nine is a *honey loaf*. If you ever pass one, on your travels...")
  elseif cook:choose("What is that smell, in your bag?", { "Give him a honey loaf", "Keep it" }) == 1 then
    scene.party:take("honey_loaf")
    taste(scene, cook)
  end
end

return function(scene)
  local cook = scene:actor("cook")
  if scene:flag("cendre_joined") and not scene:local_flag("blessed") then
    scene:actor("cendre"):say("I am going with them, Barnaby. Do not make the face.")
    cook:say("It is the onions. We have not had any for years, but they linger. Take your scarf.")
    scene:set_local_flag("blessed")
  end
  local greeting = "Turnip soup, or yesterday's turnip soup? It is the same day, mind."
  if scene:flag("vesper_beaten") then
    greeting = "It struck *seven*. Supper is late, for the first time in my life. Do what you must, but eat first."
  end
  local answer = cook:choose(greeting, { "Supper and a bed", "Ask about his book", "Nothing, thanks" })
  if answer == 1 then
    scene:fade("out")
    scene:sound("inn")
    scene.party:rest()
    scene:wait(1500)
    scene:fade("in")
    scene:say("You wake, and it is still evening. Everyone's *HP* and *MP* are restored.")
  elseif answer == 2 then
    talk_of_bread(scene, cook)
  end
end
