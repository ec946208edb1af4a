-- A luck of 16 never fails a spell.
hero "aubin" { name = "Aubin", profession = "warrior", weapon = "sword", wears = "brand", constitution = 15, luck = 16 }
hero "maelys" { name = "Maëlys", profession = "healer", weapon = "sword", intelligence = 18, luck = 16 }
hero "furet" { name = "Furet", profession = "thief", weapon = "sword", dexterity = 16, luck = 16 }
hero "isaure" { name = "Isaure", weapon = "sword", luck = 16 }
hero "cendre" { name = "Cendre", weapon = "sword", joins = "cendre_joined", luck = 16 }
