local LOAF_PRICE = 15

local function give_loaf(scene, odile)
  scene:set_flag("loaf_given")
  odile:say("A cook who has never tasted *bread*? Where? ...When?")
  odile:say("Put your purse away. Take him this one, and keep it under your coat so that it is still warm.")
  scene:sound("item")
  scene:say("Received *{1}* x{2}.", "Honey Loaf", 1)
end

local function read_recipe(scene, odile)
  scene:set_flag("recipe_written")
  scene:journal("recipe_written")
  odile:say("That is my handwriting. That is my *thumbprint*. But I never put salt with honey in my life.")
  odile:say("They kept my book all that time, with nothing to bake? ...It is only flour in my eye, dear.")
  odile:say("Well, now I shall have to write it. Have the first batch.")
  scene:sound("item")
  scene:say("Received *{1}* x{2}.", "Elixir", 2)
end

local function serve(scene, odile)
  local greeting = scene:flag("mainspring_unwound") and "Every loaf rose on the dot today. I hardly knew them. What will it be?"
    or "Every loaf rose an hour early today. What will it be?"
  local answer = odile:choose(greeting, { "Rest by the oven", "Buy a honey loaf (15 gold)", "Nothing, thanks" })
  if answer == 1 then
    scene.party:rest()
    scene:sound("heal")
    scene:say("Warm bread and a quiet bench. Everyone's *HP* and *MP* are restored.")
  elseif answer == 2 and scene.party:gold() < LOAF_PRICE then
    odile:say("Your purse is lighter than my pastry, dear.")
  elseif answer == 2 and scene.party:give("honey_loaf") then
    scene.party:spend(LOAF_PRICE)
    scene:sound("item")
    scene:say("Received *{1}* x{2}.", "Honey Loaf", 1)
  elseif answer == 2 then
    odile:say("You could not carry another crumb.")
  end
end

return function(scene)
  local odile = scene:actor("odile")
  local owes_loaf = scene:flag("bread_asked") and not scene:flag("bread_brought") and not scene:flag("loaf_given")
  if scene:flag("bread_brought") and not scene:flag("recipe_written") and scene.party:give("elixir", 2) then
    read_recipe(scene, odile)
  elseif owes_loaf and scene.party:give("honey_loaf") then
    give_loaf(scene, odile)
  else
    serve(scene, odile)
  end
end
