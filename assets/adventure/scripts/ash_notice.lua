return function(scene)
  scene:say("LOST LIFT KEYS. Fetch the *mould* from the loft. Fill at the *tap*. Quench in the *trough*. Stop losing them.")
end
