return function(scene)
  local keeper = scene:actor("keeper")
  if scene:flag("mainspring_unwound") then
    keeper:say("I came down to make the last mark. Most of me is upstairs in the *Clock Room*, if you want a word.")
    return
  end
  keeper:say("Take my spare minutes. All of them. I cannot think what I was saving them for.")
  scene.hero:effect("heal")
  scene:sound("heal")
  scene.party:rest()
  scene:say("Everyone feels as if they had slept. *HP* and *MP* are restored.")
end
