return function(scene)
  scene:actor("watcher"):say("It will not keep still! I have been through three pencils.")
end
