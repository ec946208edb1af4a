-- Both can take a turn away from a hero who has set an item aside for it.
status "poison" { name = "Poison", resisted_as = "poison", harm = 2, lingers = true }
status "sleep" { name = "Sleep", seconds = 5, pace = 0, ends_when_hurt = true }

item "tonic" { name = "Tonic", class = "medicine", points = 5, price = 10 }
item "bread" { name = "Bread", class = "food", points = 2, price = 5 }
item "pearl" { name = "Pearl", class = "valuable", price = 200 }
item "sword" { name = "Sword", class = "weapon", points = 9, price = 40 }
item "mail" { name = "Mail", class = "armour", points = 2, price = 30 }
item "band" { name = "Band", class = "ring", constitution = 2, price = 20 }

shop "stall" { name = "Stall", wares = { "tonic", "sword", "mail", "band" } }
