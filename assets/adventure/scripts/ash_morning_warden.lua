return function(scene)
  scene:actor("warden"):say("One night watch, completed. Nothing to report. Except stars. Did you *know* about stars?")
end
