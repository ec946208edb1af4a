-- The monsters of the Year of First Frost.

move "bite" { name = "Bite", effect = "bite" }
move "hamstring" { name = "Hamstring", points = 1, status = "slow", status_percent = 50, effect = "bite" }
move "hush" { name = "Hush", kind = "charm", status = "sleep", effect = "lullaby" }
move "flurry" { name = "Flurry", kind = "spell", aim = "all_foes", points = 2, element = "ice", effect = "frost" }
move "sip" { name = "Cold Sip", kind = "drain", points = 3, effect = "drain" }
move "icicles" { name = "Icicles", kind = "spell", points = 3, area = "line", element = "ice", effect = "icicles" }
move "belly_flop" { name = "Belly Flop", area = "circle", effect = "quake", shakes = true }
move "shimmer" { name = "Shimmer", kind = "spell", points = 4, element = "storm", effect = "zap" }
move "glow" { name = "Soothing Glow", kind = "heal", points = 7, effect = "heal" }
move "antlers" { name = "Antlers", points = 2, area = "line", effect = "gore", shakes = true }
move "whiteout" {
  name = "Whiteout",
  kind = "spell", aim = "all_foes", points = 5, element = "ice", status = "slow", status_percent = 30, effect = "frost",
}
move "meltwater" { name = "Meltwater", kind = "spell", aim = "all_foes", points = 6, effect = "steam", shakes = true }

monster "wolf" {
  name = "Rime Wolf", hp = 480, level = 6, strength = 12, dexterity = 15, weapon = "fangs", protection = "thick_fur",
  girth = 42, moves = { "bite", "bite", "hamstring" }, flees_below = 30,
  attack_sound = "growl", takes = { fire = 125, ice = 50 },
  xp = 32, tech_points = 2, gold = 70, loot = "grilled_meat", loot_percent = 40, pocket = "ivory",
}

monster "drift" {
  name = "Drift", hp = 600, level = 6, dexterity = 8, weapon = 5, girth = 30,
  moves = { "buffet", "hush", "flurry", "flurry" }, takes = { fire = 175, ice = 0 }, immune = { "sleep", "poison" },
  xp = 34, tech_points = 3, gold = 80, loot = "wakeleaf", loot_percent = 35, pocket = "frostmint",
}

monster "icebat" {
  name = "Icicle Bat", hp = 400, level = 6, dexterity = 16, weapon = "claws", girth = 26,
  moves = { "sip", "sip", "icicles" }, takes = { fire = 150, ice = 50, earth = 0 },
  xp = 26, tech_points = 2, gold = 60, loot = "dew", loot_percent = 25, pocket = "dew",
}

monster "walrus" {
  name = "Walrus", hp = 1100, level = 7, strength = 15, dexterity = 5,
  weapon = "fangs", protection = "thick_hide", girth = 40,
  moves = { "tusks", "tusks", "belly_flop" }, attack_sound = "growl",
  attack_display_time = 48, takes = { storm = 150, ice = 50 },
  xp = 62, tech_points = 4, gold = 160, loot = "ivory", loot_percent = 30, pocket = "ivory",
}

monster "aurora" {
  name = "Aurora", hp = 450, level = 7, dexterity = 11, power = 12, weapon = "tentacles", girth = 22,
  moves = { "shimmer", "shimmer", "glow" }, range = 120, takes = { storm = 50, earth = 0 },
  xp = 36, tech_points = 3, gold = 85, loot = "great_tonic", loot_percent = 25, pocket = "starwater",
}

monster "rimehorn" {
  name = "Rimehorn", hp = 4600, level = 9, strength = 14, dexterity = 13, weapon = 5, protection = 4, girth = 58,
  moves = { "tusks", "antlers", "icicles", "whiteout" }, immune = { "sleep", "disease" },
  takes = { fire = 140, ice = 0, accord = 140 },
  attack_sound = "growl", attack_picture = "rimehorn_picture", attack_display_time = 48,
  xp = 300, tech_points = 16, gold = 1000, loot = "ring_of_embers", pocket = "elixir",
}
phase "rimehorn" {
  below = 70, says = "Its bellow brings the roof alive!",
  summons = { "icebat", "icebat" },
}
phase "rimehorn" {
  below = 40, says = "The ice cracks. The stolen spring comes roaring out!",
  sprite = "rimehorn_thawed", protection = 1, time_between_attacks = 170, moves = { "antlers", "tusks", "meltwater" },
}
