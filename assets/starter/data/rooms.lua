-- Puzzles need no script. A command says what a verb does on a map: if these things are so, then change those.
command "hamlet" {
  verb = "use", object = "bucket", with = "water_butt",
  modes = { bucket = "full" }, sound = "water", say = "The bucket is full.",
}

command "trail" {
  verb = "use", object = "bucket", with = "campfire",
  if_modes = { bucket = "full", campfire = "lit" },
  modes = { bucket = "empty", campfire = "off" }, flags = { fire_out = true }, journal = "fire_out",
  sound = "douse", say = "It goes out with a hiss. *Pip* will be glad.",
}
