return function(scene)
  scene:actor("trader"):say("Grand opening sale! It is the same things, but you can see them now.")
  scene:shop("ash_salvage")
end
