-- Anselme's cottage: make him some tea.

command "cottage" {
  verb = "use", object = "kettle", with = "water_butt", modes = { kettle = "full" },
  sound = "water", say = "You dip the kettle. It comes up full.",
}
command "cottage" {
  verb = "use", object = "kettle", with = "hearth", if_modes = { kettle = "full", hearth = "lit" },
  modes = { kettle = "empty" }, flags = { tea_made = true },
  sound = "water", say = "The kettle whistles, then boils. You leave a pot of tea for *Old Anselme*.",
}
command "cottage" {
  verb = "use", object = "kettle", with = "hearth", say = "Tea takes *water*, and a *fire*.",
}

-- The hall.

command "keep_hall" {
  verb = "use", object = "lamp", with = "brazier", if_modes = { brazier = "lit" }, modes = { lamp = "lit" },
  sound = "ignite", say = "The wick catches.",
}
command "keep_hall" {
  verb = "light", object = "lamp", if_modes = { brazier = "lit" }, modes = { lamp = "lit" },
  sound = "ignite", say = "You light it at the brazier.",
}
command "keep_hall" {
  verb = "use", object = "iron_key", with = "keep_door",
  modes = { keep_door = "open" }, open = "north", vanish = "iron_key", journal = "door_unlocked",
  sound = "unlock", say = "The key turns, and rusts to dust in the lock. The door swings open.",
}
command "keep_hall" {
  verb = "open", object = "keep_door", say = "It is *locked*.",
}
action "keep_hall" { if_modes = { trapdoor = "open" }, open = "down" }
action "keep_hall" { if_modes = { trapdoor = "closed" }, close = "down" }

-- The cistern.

command "keep_cistern" {
  verb = "use", object = "bucket", with = "spout", modes = { bucket = "full" },
  sound = "water", say = "You hold the bucket under the spout until it brims.",
}
command "keep_cistern" {
  verb = "fill", object = "bucket", modes = { bucket = "full" },
  sound = "water", say = "You hold the bucket under the spout until it brims.",
}

-- The cellar.

command "keep_cellar" {
  verb = "use", object = "lamp", with = "niche", if_modes = { lamp = "lit" }, if_local_flags = { searched = false },
  appear = "iron_key", local_flags = { searched = true },
  sound = "drop", say = "The flame shrivels the cobwebs, and something heavy drops out: a *key*.",
}
command "keep_cellar" {
  verb = "use", object = "lamp", with = "niche", if_modes = { lamp = "off" },
  say = "An unlit lamp makes the dark no lighter.",
}
action "keep_cellar" {
  if_modes = { chest = "open" }, if_local_flags = { emptied = false },
  appear = "crank", local_flags = { emptied = true }, sound = "drop", say = "A *crank* tumbles out.",
}

-- The winding room.

command "keep_stair" {
  verb = "use", object = "bucket", with = "blaze", if_modes = { bucket = "full", blaze = "lit" },
  modes = { bucket = "empty", blaze = "off" }, local_flags = { doused = true },
  sound = "douse", say = "A hundred years of fire go out with one long hiss.",
}
command "keep_stair" {
  verb = "use", object = "bucket", with = "blaze", if_modes = { blaze = "lit" }, say = "The bucket is *empty*.",
}
command "keep_stair" {
  verb = "use", object = "crank", with = "winch", vanish = "crank", modes = { winch = "lit" },
  flags = { winch_turning = true }, sound = "gears", say = "The crank fits. The drum begins to turn by itself.",
}
action "keep_stair" {
  if_flags = { winch_turning = true }, if_local_flags = { doused = true },
  modes = { stair_gate = "open" }, open = "up", journal = "gate_raised",
  sound = "rumble", say = "The gate rises.",
}

-- The gallery. The way to the Evening Room opens when the light goes, and stays open.

action "keep_gallery" {
  if_modes = { odd_candle = "off" }, modes = { odd_shelf = "open" }, open = "north",
  sound = "rumble", say = "The bookcase slides aside.",
}

-- The clock room. With the clock going again, the way down takes no time at all.

action "keep_top" { if_flags = { keep_summit = true }, lead = { down = "keep_hall from_stair" } }

-- The Between's far rings.

action "between" { if_flags = { keep_summit = true }, open = "west" }
action "between" { if_flags = { winter_ended = true }, open = "east" }
