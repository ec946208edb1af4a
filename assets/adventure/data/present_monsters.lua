-- The monsters of the present.

move "jab" { name = "Spear Jab", effect = "stab" }
move "spores" { name = "Bitter Spores", kind = "spell", aim = "all_foes", points = 1, effect = "spores" }
move "buffet" { name = "Wing Buffet", effect = "thump" }
move "dust" { name = "Ember Dust", kind = "spell", points = 2, element = "fire", effect = "dust" }
move "tusks" { name = "Tusks", effect = "slash" }
move "charge" { name = "Amber Charge", points = 2, effect = "gore" }
move "pinch" { name = "Pinch", effect = "bite" }
move "boil_over" { name = "Boil Over", kind = "spell", points = 2, area = "circle", element = "fire", effect = "steam" }
move "peck" { name = "Peck", effect = "stab" }
move "snatch" { name = "Snatch", kind = "steal", points = 2, effect = "pilfer" }
move "nip" { name = "Oily Nip", status = "poison", status_percent = 40, effect = "venom" }
move "wind_up" { name = "Wind Up", kind = "charm", status = "haste", effect = "rally" }
move "hot_wax" { name = "Hot Wax", kind = "spell", points = 3, element = "fire", effect = "flare" }
move "snuff" { name = "Snuff", kind = "sap", points = 3, effect = "drain" }
move "halberd" { name = "Halberd", effect = "slash" }
move "caution" { name = "Stern Caution", kind = "charm", aim = "all_foes", status = "slow", effect = "dead_beat" }
move "spring_out" { name = "Spring Out", points = 1, area = "line", effect = "stab" }
move "cuckoo_call" { name = "Cuckoo!", kind = "spell", aim = "all_foes", points = 3, effect = "cuckoo_call", shakes = true }

monster "toadstool" {
  name = "Toadstool Sentry", hp = 125, dexterity = 10, weapon = 3, girth = 18,
  moves = { "jab", "jab", "jab", "spores" },
  xp = 12, tech_points = 1, gold = 6, loot = "tonic", loot_percent = 20, pocket = "mendwort",
}

monster "moth" {
  name = "Lantern Moth", hp = 130, level = 2, dexterity = 14, power = 12, weapon = 2, girth = 22,
  moves = { "buffet", "dust", "dust" }, range = 110, takes = { fire = 50 },
  xp = 16, tech_points = 2, gold = 12, loot = "dew", loot_percent = 15, pocket = "dew",
}

monster "boar" {
  name = "Amberback", hp = 400, level = 2, dexterity = 9, weapon = "fangs", protection = "thick_fur", girth = 44,
  moves = { "tusks", "tusks", "charge" }, attack_sound = "growl",
  attack_picture = "boar_picture", attack_display_time = 48,
  xp = 60, tech_points = 4, gold = 70, loot = "smelling_salts", loot_percent = 50, pocket = "amber",
}

monster "kettlecrab" {
  name = "Kettlecrab", hp = 190, level = 2, dexterity = 7, weapon = "claws", protection = "scales", girth = 30,
  moves = { "pinch", "pinch", "boil_over" }, takes = { fire = 50, earth = 150, storm = 150 },
  xp = 14, tech_points = 2, gold = 26, loot = "grilled_meat", loot_percent = 35, pocket = "old_coin",
}

monster "magpie" {
  name = "Magpie", hp = 190, level = 2, dexterity = 17, weapon = 3, girth = 22,
  moves = { "peck", "peck", "snatch" }, flees_below = 45, takes = { earth = 0 },
  xp = 11, tech_points = 1, gold = 34, loot = "old_coin", loot_percent = 20, pocket = "ring_of_luck",
}

monster "cogling" {
  name = "Cogling", hp = 270, level = 3, dexterity = 13, weapon = "claws", protection = 1, girth = 28,
  moves = { "pinch", "nip", "nip", "wind_up" }, immune = "poison", takes = { storm = 150 },
  xp = 15, tech_points = 2, gold = 32, loot = "antidote", loot_percent = 30, pocket = "antidote",
}

monster "guttering" {
  name = "Guttering", hp = 240, level = 3, dexterity = 10, power = 12, weapon = 2, girth = 18,
  moves = { "hot_wax", "hot_wax", "snuff" }, range = 110, takes = { fire = 50, ice = 200 },
  xp = 17, tech_points = 2, gold = 36, loot = "dew", loot_percent = 25, pocket = "dew",
}

monster "watchman" {
  name = "Watchman", hp = 320, level = 4, dexterity = 10, weapon = "axe", protection = "leather_armour", girth = 20,
  moves = { "halberd", "halberd", "halberd", "caution" }, flees_below = 0,
  xp = 10, tech_points = 1, pocket = "dry_bread",
}

monster "cuckoo" {
  name = "The Cuckoo", hp = 1750, level = 4, dexterity = 13, weapon = 5, protection = 1, girth = 60,
  moves = { "peck", "spring_out", "cuckoo_call" }, immune = { "sleep", "disease" }, takes = { accord = 130 },
  attack_picture = "cuckoo_picture", attack_display_time = 48,
  xp = 110, tech_points = 8, gold = 700, loot = "ring_of_vigour", pocket = "amber",
}
phase "cuckoo" {
  below = 65, says = "Two little doors fly open!",
  summons = { "cogling", "cogling" },
}
phase "cuckoo" {
  below = 30, says = "Its spring is overwound!",
  time_between_attacks = 150, protection = 0,
}
