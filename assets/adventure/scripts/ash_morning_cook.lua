return function(scene)
  scene:actor("cook"):say("Good morning! Good *morning*. I cannot stop. Sit down, there is turnip porridge.")
  scene.party:rest()
  scene:sound("heal")
end
