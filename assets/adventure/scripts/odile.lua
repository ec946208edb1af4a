local LOAF_PRICE = 15

return function(scene)
  local odile = scene:actor("odile")
  local answer = odile:choose("Every loaf rose an hour early today. What will it be?",
    { "Rest by the oven", "Buy a honey loaf (15 gold)", "Nothing, thanks" })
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
