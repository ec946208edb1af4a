-- In marching order. The fourth takes the field when a fourth player is there.

hero "aubin" {
  small_sprite = "aubin_small",
  name = "Aubin", profession = "warrior", weapon = "sword", armour = "leather_clothes", effect = "slash",
  strength = 13, dexterity = 12, constitution = 15, intelligence = 11, will = 12, power = 8, luck = 10,
}
hero "maelys" {
  small_sprite = "maelys_small",
  name = "Maëlys", profession = "healer", weapon = "crook", armour = "cloth_jacket", effect = "thump",
  strength = 9, dexterity = 11, constitution = 12, intelligence = 16, will = 15, power = 15, luck = 11,
}
hero "furet" {
  small_sprite = "furet_small",
  name = "Furet", profession = "thief", weapon = "dagger", armour = "leather_clothes", effect = "stab",
  strength = 12, dexterity = 16, constitution = 12, intelligence = 12, will = 9, power = 9, luck = 18,
}
hero "isaure" {
  small_sprite = "isaure_small",
  name = "Isaure", profession = "warrior", weapon = "mallet", armour = "leather_clothes", effect = "thump",
  strength = 16, dexterity = 8, constitution = 17, intelligence = 14, will = 12, power = 10, luck = 8,
}
