-- In marching order. The fourth takes the field when a fourth player is there.

hero "aubin" {
  small_sprite = "aubin_small", portrait = "aubin_portrait", wears = { "rime_blade", "spring_steel" },
  name = "Aubin", profession = "warrior", weapon = "sword", armour = "leather_clothes", effect = "slash",
  strength = 13, dexterity = 12, constitution = 15, intelligence = 11, will = 12, power = 8, luck = 10,
}
hero "maelys" {
  small_sprite = "maelys_small", portrait = "maelys_portrait", wears = { "antler_crook", "sun_crook" },
  name = "Maëlys", profession = "healer", weapon = "crook", armour = "cloth_jacket", effect = "thump",
  strength = 9, dexterity = 11, constitution = 12, intelligence = 16, will = 15, power = 15, luck = 11,
}
hero "furet" {
  small_sprite = "furet_small", portrait = "furet_portrait", wears = { "ivory_fangs", "watch_hands" },
  name = "Furet", profession = "thief", weapon = "dagger", armour = "leather_clothes", effect = "stab",
  strength = 12, dexterity = 16, constitution = 12, intelligence = 12, will = 9, power = 9, luck = 18,
}
hero "isaure" {
  small_sprite = "isaure_small", portrait = "isaure_portrait", wears = { "glacier_maul", "counterweight" },
  name = "Isaure", profession = "warrior", weapon = "mallet", armour = "leather_clothes", effect = "thump",
  strength = 16, dexterity = 8, constitution = 17, intelligence = 14, will = 12, power = 10, luck = 8,
}
hero "cendre" {
  small_sprite = "cendre_small", portrait = "cendre_portrait", wears = "storm_kite", joins = "cendre_joined",
  name = "Cendre", profession = "thief", weapon = "kite", armour = "ash_cloak", effect = "lash",
  strength = 10, dexterity = 15, constitution = 12, intelligence = 14, will = 14, power = 16, luck = 12,
}
