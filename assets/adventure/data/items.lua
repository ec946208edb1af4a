-- A point is 10 HP of damage, protection or healing.
include "statuses"

item "tonic" { name = "Tonic", about = "Restores 50 HP.", class = "medicine", points = 5, price = 10, effect = "heal" }
item "great_tonic" {
  name = "Great Tonic", about = "Restores 150 HP.",
  class = "medicine", points = 15, price = 60, effect = "heal",
}
item "elixir" { name = "Elixir", about = "Restores 400 HP.", class = "medicine", points = 40, price = 220, effect = "heal" }
item "smelling_salts" {
  name = "Smelling Salts", about = "Raises a fallen friend with 60 HP.",
  class = "medicine", points = 6, price = 60, revives = true, effect = "revive",
}
item "antidote" { name = "Antidote", about = "Cures poison.", class = "medicine", cures = "poison", price = 15, effect = "cure" }
item "feverfew" { name = "Feverfew", about = "Cures disease.", class = "medicine", cures = "disease", price = 25, effect = "cure" }
item "wakeleaf" {
  name = "Wakeleaf", about = "Cures sleep and slowness.",
  class = "medicine", cures = { "sleep", "slow" }, price = 20, effect = "cure",
}

item "dew" { name = "Morning Dew", about = "Restores 10 MP.", class = "drink", points = 10, price = 40, effect = "heal" }
item "starwater" { name = "Starwater", about = "Restores 30 MP.", class = "drink", points = 30, price = 160, effect = "heal" }

item "dry_bread" {
  name = "Dry Bread", about = "Restores 20 HP, eventually.",
  class = "food", points = 2, price = 1, effect = "heal",
}
item "fruit" { name = "Fruit", about = "Restores 30 HP.", class = "food", points = 3, price = 5, effect = "heal" }
item "grilled_meat" { name = "Grilled Meat", about = "Restores 60 HP.", class = "food", points = 6, price = 10, effect = "heal" }
item "honey_loaf" {
  name = "Honey Loaf", about = "Odile's best. Restores 90 HP.",
  class = "food", points = 9, price = 15, effect = "heal",
}

item "nightshade" {
  name = "Nightshade", about = "Costs a foe 100 HP, and may poison it.",
  class = "poison", points = 10, status = "poison", price = 30, effect = "venom",
}
item "viper_flask" {
  name = "Viper Flask", about = "Costs a foe 350 HP, and may poison it.",
  class = "poison", points = 35, status = "poison", price = 180, effect = "venom",
}

item "mendwort" {
  name = "Mendwort", about = "A herb. It can be brewed into a Tonic.",
  class = "valuable", brews = "tonic", price = 6,
}
item "frostmint" {
  name = "Frostmint", about = "A herb. It can be brewed into a Great Tonic.",
  class = "valuable", brews = "great_tonic", price = 30,
}
item "emberroot" {
  name = "Emberroot", about = "A herb. It can be brewed into Starwater.",
  class = "valuable", brews = "starwater", price = 80,
}
item "old_coin" { name = "Old Coin", about = "Its king is forgotten. Worth selling.", class = "valuable", price = 60 }
item "amber" {
  name = "Amber", about = "A fly in it is still on its way somewhere. Worth selling.",
  class = "valuable", price = 200,
}
item "ivory" { name = "Ivory", about = "Carved with tides. Worth selling.", class = "valuable", price = 500 }
item "jewel_bearing" {
  name = "Jewel Bearing", about = "It has never once squeaked. Worth selling.",
  class = "valuable", price = 1200,
}

item "dagger" { name = "Dagger", about = "Short, and to the point.", class = "weapon", points = 3, price = 0 }
item "mace" { name = "Mace", about = "It needs no sharpening.", class = "weapon", points = 3, price = 20 }
item "sword" { name = "Sword", about = "Plain and honest.", class = "weapon", points = 5, price = 200 }
item "long_sword" { name = "Long Sword", about = "The same, but sooner.", class = "weapon", points = 6, price = 500 }
item "axe" { name = "Axe", about = "Meant for trees.", class = "weapon", points = 5, price = 130 }
item "battle_axe" { name = "Battle Axe", about = "Not meant for trees.", class = "weapon", points = 7, price = 750 }
item "crook" {
  name = "Lantern Crook", about = "It lights the way, and clears it.",
  class = "weapon", points = 3, price = 20, personal = true,
}
item "mallet" { name = "Brass Mallet", about = "For fine adjustments.", class = "weapon", points = 3, price = 20, personal = true }
item "kite" { name = "Patched Kite", about = "Its string is wire.", class = "weapon", points = 8, price = 400, personal = true }
item "rime_blade" {
  name = "Rime Blade", about = "Flint, with an edge of old ice.",
  class = "weapon", points = 8, price = 1100, personal = true,
}
item "antler_crook" {
  name = "Antler Crook", about = "Power +2.",
  class = "weapon", points = 6, price = 700, power = 2, personal = true,
}
item "ivory_fangs" {
  name = "Ivory Fangs", about = "A pair, as the walrus had them.",
  class = "weapon", points = 7, price = 850, personal = true,
}
item "glacier_maul" {
  name = "Glacier Maul", about = "Slow to arrive, hard to argue with.",
  class = "weapon", points = 7, price = 900, personal = true,
}
item "spring_steel" {
  name = "Spring Steel", about = "It hums between blows.",
  class = "weapon", points = 11, price = 2600, personal = true,
}
item "sun_crook" {
  name = "Sun Crook", about = "Burns. Power +4.",
  class = "weapon", points = 8, price = 2000, power = 4, element = "fire", personal = true,
}
item "watch_hands" {
  name = "Watch Hands", about = "One long, one short. Dexterity +1.",
  class = "weapon", points = 10, price = 2200, dexterity = 1, personal = true,
}
item "counterweight" {
  name = "Counterweight", about = "What goes up.",
  class = "weapon", points = 10, price = 2200, personal = true,
}
item "storm_kite" {
  name = "Storm Kite", about = "Shocks. Power +3.",
  class = "weapon", points = 10, price = 2200, power = 3, element = "storm", personal = true,
}

item "beggars_clothes" { name = "Beggar's Clothes", about = "Many layers, all thin.", class = "armour", points = 1, price = 10 }
item "cloth_jacket" { name = "Cloth Jacket", about = "It keeps out the draught.", class = "armour", points = 0, price = 20 }
item "leather_clothes" { name = "Leather Clothes", about = "Good against brambles.", class = "armour", points = 1, price = 100 }
item "leather_armour" { name = "Leather Armour", about = "Boiled until it gave in.", class = "armour", points = 2, price = 300 }
item "chain_mail" { name = "Chain Mail", about = "Ten thousand small decisions.", class = "armour", points = 3, price = 1000 }
item "plate" { name = "Plate", about = "Like wearing a stove.", class = "armour", points = 5, price = 4000 }
item "fur_coat" {
  name = "Fur Coat", about = "Takes a quarter off ice.",
  class = "armour", points = 3, price = 600, takes = { ice = 75 },
}
item "ash_cloak" {
  name = "Ash Cloak", about = "Takes a quarter off fire.",
  class = "armour", points = 4, price = 1500, takes = { fire = 75 },
}

item "buckler" { name = "Buckler", about = "Small, but punctual.", class = "shield", points = 1, price = 150 }
item "shell_shield" { name = "Shell Shield", about = "You can hear the sea in it.", class = "shield", points = 2, price = 700 }
item "boiler_lid" { name = "Boiler Lid", about = "Tested to forty atmospheres.", class = "shield", points = 3, price = 1800 }

item "ring_of_luck" { name = "Ring of Luck", about = "Luck +6.", class = "ring", price = 250, luck = 6 }
item "ring_of_vigour" { name = "Ring of Vigour", about = "Constitution +2.", class = "ring", price = 350, constitution = 2 }
item "ring_of_embers" {
  name = "Ring of Embers", about = "Halves ice. Power +1.",
  class = "ring", price = 800, power = 1, takes = { ice = 50 },
}
item "ring_of_waking" {
  name = "Ring of Waking", about = "Keeps off sleep and slowness.",
  class = "ring", price = 600, immune = { "sleep", "slow" },
}
item "ring_of_quickness" { name = "Ring of Quickness", about = "Dexterity +4.", class = "ring", price = 2400, dexterity = 4 }
item "ring_of_dusk" {
  name = "Ring of Dusk", about = "Halves fire. Keeps off disease.",
  class = "ring", price = 2000, takes = { fire = 50 }, immune = "disease",
}

-- These belong to creatures.
item "claws" { name = "Claws", class = "weapon", natural = true, points = 4 }
item "fangs" { name = "Fangs", class = "weapon", natural = true, points = 5 }
item "tentacles" { name = "Tentacles", class = "weapon", natural = true, points = 3 }
item "scales" { name = "Scales", class = "armour", natural = true, points = 2 }
item "thick_hide" { name = "Thick Hide", class = "armour", natural = true, points = 2 }
item "thick_fur" { name = "Thick Fur", class = "armour", natural = true, points = 1 }
