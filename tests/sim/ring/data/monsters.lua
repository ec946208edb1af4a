move "swipe" { name = "Swipe" }
move "zap" { name = "Zap", kind = "spell", points = 2, element = "fire", effect = "flare" }
move "sip" { name = "Sip", kind = "drain", points = 3 }
move "dim" { name = "Dim", kind = "sap", points = 4 }
move "grab" { name = "Grab", kind = "steal", points = 1 }
move "yawn" { name = "Yawn", kind = "charm", status = "sleep" }
move "cough" { name = "Cough", kind = "spell", aim = "all_foes", points = 2, status = "disease" }
move "maul" { name = "Maul", points = 12 }

monster "dummy" {
  name = "Dummy", sprite = "toadstool", hp = 1000, weapon = "claws", moves = "swipe", luck = 16,
  xp = 20, tech_points = 4, gold = 7, pocket = "pearl", takes = { fire = 200 },
}
monster "rat" { name = "Rat", sprite = "toadstool", hp = 60, weapon = 2, moves = "swipe", xp = 5, gold = 3, loot = "bread" }
monster "witch" { name = "Witch", sprite = "moth", hp = 100, weapon = 1, moves = "zap", range = 120, luck = 16, xp = 5 }
monster "leech" { name = "Leech", sprite = "moth", hp = 500, weapon = 1, moves = "sip", luck = 16 }
monster "wisp" { name = "Wisp", sprite = "moth", hp = 500, weapon = 1, moves = "dim", luck = 16 }
monster "imp" {
  name = "Imp", sprite = "moth", hp = 120, dexterity = 14, weapon = 3, flees_below = 40, luck = 16,
  moves = { "sip", "dim", "grab", "yawn", "cough", "maul" }, xp = 9, gold = 5, loot = "tonic", loot_percent = 50, pocket = "dew",
}
monster "king" {
  name = "King", sprite = "boar", hp = 600, weapon = 4, moves = { "swipe", "maul" }, xp = 50, gold = 100,
  attack_sound = "growl", attack_picture = "boar_picture", attack_display_time = 90,
}
phase "king" { below = 50, says = "To me!", summons = { "rat", "rat" }, sprite = "moth", moves = "zap", protection = 2 }
