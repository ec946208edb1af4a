-- The monsters of the year 2300, and what sleeps under the Hourkeep.

move "rake" { name = "Rake", effect = "slash" }
move "blight" {
  name = "Blight",
  kind = "spell", aim = "all_foes", points = 2, status = "disease", status_percent = 40, effect = "spores",
}
move "slag" { name = "Slag", kind = "spell", points = 4, area = "circle", element = "fire", effect = "slag" }
move "crust" { name = "Crust Over", kind = "charm", status = "shield", effect = "bell_ward" }
move "arc" { name = "Arc", kind = "spell", points = 4, area = "line", element = "storm", effect = "zap" }
move "blackout" { name = "Blackout", kind = "sap", aim = "all_foes", points = 3, effect = "drain" }
move "saw" { name = "Saw", points = 1, effect = "saw" }
move "rust" { name = "Rust Bite", status = "poison", status_percent = 50, effect = "venom" }
move "dusk" { name = "Long Dusk", kind = "spell", aim = "all_foes", points = 5, effect = "dusk" }
move "borrow" { name = "Borrowed Time", kind = "drain", points = 6, effect = "drain" }
move "linger" { name = "Linger", kind = "spell", points = 5, area = "circle", status = "slow", effect = "dead_beat" }
move "good_night" { name = "Good Night", kind = "charm", status = "sleep", effect = "lullaby" }
move "lash" { name = "Uncoil", points = 1, area = "line", effect = "gore", shakes = true }
move "eruption" {
  name = "Eruption",
  kind = "spell", aim = "all_foes", points = 6, element = "fire", effect = "eruption", shakes = true,
}

monster "scarecrow" {
  name = "Scarecrow", hp = 860, level = 11, dexterity = 13, weapon = 7, girth = 20,
  moves = { "rake", "rake", "blight" }, takes = { fire = 150 }, immune = "disease",
  xp = 56, tech_points = 4, gold = 120, loot = "feverfew", loot_percent = 40, pocket = "emberroot",
}

monster "slug" {
  name = "Slag Slug", hp = 900, level = 11, dexterity = 6, weapon = 7, girth = 34,
  moves = { "slag", "slag", "buffet", "crust" }, takes = { fire = 0, ice = 200, earth = 125 }, immune = "poison",
  xp = 62, tech_points = 4, gold = 130, loot = "great_tonic", loot_percent = 35, pocket = "emberroot",
}

monster "lamppost" {
  name = "Lampstalker", hp = 820, level = 12, dexterity = 11, power = 11, weapon = 6, protection = 2, girth = 26,
  moves = { "arc", "arc", "arc", "blackout" }, range = 130, takes = { storm = 25, earth = 175 }, immune = "sleep",
  xp = 66, tech_points = 5, gold = 150, loot = "starwater", loot_percent = 20, pocket = "starwater",
}

monster "scarab" {
  name = "Saw Scarab", hp = 680, level = 12, dexterity = 10, weapon = 7, protection = 7, girth = 40,
  moves = { "saw", "saw", "rust" }, takes = { storm = 175 },
  xp = 64, tech_points = 4, gold = 160, loot = "jewel_bearing", loot_percent = 10, pocket = "jewel_bearing",
}

monster "vesper" {
  name = "Vesper", hp = 6600, level = 14, dexterity = 16, power = 12, will = 20, weapon = 7, protection = 4, girth = 28,
  moves = { "dusk", "borrow", "linger", "good_night" }, immune = { "sleep", "disease" }, takes = { accord = 140 },
  attack_picture = "vesper_picture", attack_display_time = 48,
  xp = 520, tech_points = 26, gold = 1500, loot = "ring_of_dusk", pocket = "ring_of_quickness",
}
phase "vesper" {
  below = 65, says = "Light the lamps. It is not late yet.",
  summons = { "lamppost", "lamppost" },
}
phase "vesper" {
  below = 30, says = "You do not know what midnight is!",
  time_between_attacks = 140, moves = { "dusk", "dusk", "borrow", "linger" },
}

monster "mainspring" {
  name = "The Mainspring", hp = 11600, level = 17, dexterity = 14, will = 18, weapon = 8, protection = 9, girth = 54,
  moves = { "lash", "saw", "slag", "eruption" }, immune = { "sleep", "disease" },
  takes = { fire = 60, ice = 140, accord = 140 },
  attack_sound = "growl", attack_picture = "mainspring_picture", attack_display_time = 54,
  xp = 900, tech_points = 40, pocket = "elixir",
}
phase "mainspring" {
  below = 70, says = "Four thousand years of heat drip from her coils.",
  summons = { "slug", "slug" },
}
phase "mainspring" {
  below = 40, says = "The steel gives way. She remembers how long she is!",
  sprite = "mainspring_unwound", protection = 3, time_between_attacks = 165,
  moves = { "lash", "eruption", "eruption", "bite" },
}
phase "mainspring" {
  below = 12, says = "She is tired. She has been tired for so long.",
  time_between_attacks = 260,
}
