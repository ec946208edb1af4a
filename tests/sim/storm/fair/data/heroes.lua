hero "aubin" { name = "Aubin", profession = "warrior", weapon = "sword" }
hero "maelys" { name = "Maëlys", profession = "healer", weapon = "sword" }
hero "furet" { name = "Furet", profession = "thief", weapon = "sword" }
hero "isaure" { name = "Isaure", weapon = "sword" }
