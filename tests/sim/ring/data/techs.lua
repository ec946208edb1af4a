tech "bolt" { hero = "aubin", name = "Bolt", mp = 2, kind = "spell", points = 10, element = "fire" }
tech "beam" { hero = "aubin", name = "Beam", mp = 2, kind = "spell", points = 1, area = "line" }
tech "burst" { hero = "aubin", name = "Burst", mp = 2, kind = "spell", points = 1, area = "circle" }
tech "storm" { hero = "aubin", name = "Storm", mp = 2, kind = "spell", points = 1, aim = "all_foes" }
tech "later" { hero = "aubin", name = "Later", mp = 2, points = 1, tech_points = 10 }

tech "mend" { hero = "maelys", name = "Mend", mp = 3, kind = "heal", points = 6 }
tech "raise" { hero = "maelys", name = "Raise", mp = 5, kind = "heal", points = 3, aim = "fallen_ally" }
tech "lull" { hero = "maelys", name = "Lull", mp = 1, kind = "charm", status = "sleep" }
tech "hurry" { hero = "maelys", name = "Hurry", mp = 1, kind = "charm", status = "haste" }
tech "sooner" { hero = "maelys", name = "Sooner", mp = 1, points = 1, tech_points = 10 }

tech "filch" { hero = "furet", name = "Filch", mp = 1, kind = "steal" }
tech "dart" { hero = "furet", name = "Dart", mp = 4, points = 2, status = "poison" }
tech "ward" { hero = "isaure", name = "Ward", mp = 2, kind = "charm", aim = "all_allies", status = "shield" }

combo "duet" { name = "Duet", techs = { "bolt", "mend" }, kind = "spell", points = 10 }
combo "reel" { name = "Reel", techs = { "ward", "dart" }, points = 2, area = "circle" }
combo "trio" { name = "Trio", techs = { "bolt", "mend", "dart" }, kind = "spell", aim = "all_foes", points = 10 }
