-- Puzzles need no script. A command says what a verb does on a map: if these things are so, then change those.
command "hamlet" {
  verb = "use", object = "bucket", with = "water_butt",
  modes = { bucket = "full" }, sound = "water", say = "The bucket is full.",
}
-- Players try the plainest verb first, so answer that too.
command "hamlet" { verb = "fill", object = "bucket", modes = { bucket = "full" }, sound = "water", say = "The bucket is full." }

command "trail" {
  verb = "use", object = "bucket", with = "campfire",
  if_modes = { bucket = "full", campfire = "lit" },
  modes = { bucket = "empty", campfire = "off" }, flags = { fire_out = true }, journal = "fire_out",
  sound = "douse", say = "It goes out with a hiss. *Pip* will be glad.",
}
command "trail" { verb = "put_out", object = "campfire", say = "That will take water. *Use* a full bucket with it." }
