return function(scene)
  local berthe = scene:actor("berthe")
  local greeting = "I struck while the iron was hot, and it had been cold for an hour. What do you need?"
  if scene:flag("mainspring_unwound") then
    greeting = "The iron stays hot until I hit it, now. Takes all the skill out. What do you need?"
  elseif scene:flag("vesper_beaten") then
    greeting = "A spring wound that tight? You don't cut it. You let it out slowly, and you keep your face back."
  elseif scene:flag("keep_summit") then
    greeting = "So that was you, ringing the big one. A touch flat. What do you need?"
  end
  local answer = berthe:choose(greeting, { "Arms and armour", "Lessons", "Nothing, thanks" })
  if answer == 1 then
    scene:shop("forge")
  elseif answer == 2 then
    scene:train("yard")
  end
end
