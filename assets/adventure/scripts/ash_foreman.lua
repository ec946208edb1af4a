return function(scene)
  local tancred = scene:actor("foreman")
  if scene:flag("ash_clocked_out") then
    tancred:say("You clocked me out? Then I am... off. Keep the wages. I believe I shall sit down.")
  elseif scene:flag("vesper_beaten") then
    tancred:say("Alive. Yes. We all knew, on the winding shift. It was good money, so we knew it quietly.")
  else
    tancred:say("Foreman at the Escapement, I was. We wound the old spring tighter every year, and ran the whole vale off it.")
    tancred:say("Two wings, and it goes quicker with a pair of hands in each. Water from the *east*, heat from the *west*.")
    tancred:say("I dropped my *punch card* in the gallery when we ran. Never clocked out. It preys on me.")
  end
end
