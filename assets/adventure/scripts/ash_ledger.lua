return function(scene)
  scene:say("The oldest debt in the ledger is copied forward on every page: \"To the spring: one release. Due in spring.\"")
end
