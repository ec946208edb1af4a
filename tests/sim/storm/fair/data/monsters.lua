move "nip" { name = "Nip", status = "poison" }
move "yawn" { name = "Yawn", kind = "charm", status = "sleep" }
move "quake" { name = "Quake", kind = "spell", aim = "all_foes", points = 9 }

-- Every victory brings the same: 7 gold and a loaf.
monster "rat" { name = "Rat", sprite = "toadstool", hp = 150, weapon = 3, moves = { "nip", "yawn" }, xp = 15, gold = 7, loot = "bread" }
monster "ogre" { name = "Ogre", sprite = "boar", hp = 500, weapon = 9, moves = "quake", xp = 40, gold = 7, loot = "bread" }
