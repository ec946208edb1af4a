-- A point is 10 HP of damage, protection or healing.

item "tonic" {
  name = "Tonic", about = "Restores 50 HP.",
  class = "medicine", points = 5, price = 10, effect = "heal",
}
item "smelling_salts" {
  name = "Smelling Salts", about = "Raises a fallen friend with 60 HP.",
  class = "medicine", points = 6, price = 60, revives = true, effect = "revive",
}
item "dew" {
  name = "Morning Dew", about = "Restores 10 MP.",
  class = "drink", points = 10, price = 40, effect = "heal",
}
item "honey_loaf" {
  name = "Honey Loaf", about = "Odile's best. Restores 90 HP.",
  class = "food", points = 9, price = 15, effect = "heal",
}

item "sword" { name = "Sword", class = "weapon", points = 5, price = 200 }
item "dagger" { name = "Dagger", class = "weapon", points = 3, price = 0 }
item "crook" { name = "Lantern Crook", class = "weapon", points = 3, price = 20 }
item "mallet" { name = "Brass Mallet", class = "weapon", points = 3, price = 20 }

item "cloth_jacket" { name = "Cloth Jacket", class = "armour", points = 0, price = 20 }
item "leather_clothes" { name = "Leather Clothes", class = "armour", points = 1, price = 100 }
