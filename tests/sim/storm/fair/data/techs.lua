tech "bolt" { hero = "aubin", name = "Bolt", mp = 2, kind = "spell", points = 10 }
tech "mend" { hero = "maelys", name = "Mend", mp = 3, kind = "heal", points = 6 }

combo "duet" { name = "Duet", techs = { "bolt", "mend" }, kind = "spell", points = 20 }
