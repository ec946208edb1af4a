move "jab" { name = "Spear Jab", effect = "stab" }
move "spores" { name = "Bitter Spores", kind = "spell", aim = "all_foes", points = 1, effect = "spores" }
move "buffet" { name = "Wing Buffet", effect = "thump" }
move "dust" { name = "Ember Dust", kind = "spell", points = 2, effect = "dust" }
move "tusks" { name = "Tusks", effect = "slash" }
move "charge" { name = "Amber Charge", points = 2, effect = "gore" }

monster "toadstool" {
  name = "Toadstool Sentry", hp = 125, dexterity = 10, weapon = 3, girth = 18,
  moves = { "jab", "jab", "jab", "spores" },
  xp = 12, tech_points = 1, gold = 6, loot = "tonic", loot_percent = 20,
}

monster "moth" {
  name = "Lantern Moth", hp = 90, level = 2, dexterity = 14, power = 12, weapon = 2, girth = 22,
  moves = { "buffet", "dust", "dust" },
  xp = 16, tech_points = 2, gold = 8, loot = "dew", loot_percent = 15,
}

monster "boar" {
  name = "Amberback", hp = 400, level = 2, dexterity = 9, weapon = 5, protection = 1, girth = 44,
  moves = { "tusks", "tusks", "charge" },
  xp = 60, tech_points = 4, gold = 40, loot = "smelling_salts", loot_percent = 50,
}
