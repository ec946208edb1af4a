-- The ring: data for the tests of the rules, so that balancing the bundled adventure does not move them.
element "fire" {}
element "ice" {}

status "poison" { name = "Poison", resisted_as = "poison", harm = 1, lingers = true }
status "disease" { name = "Disease", resisted_as = "disease", damage_dealt = 50, lingers = true }
status "sleep" { name = "Sleep", seconds = 9, pace = 0, ends_when_hurt = true }
status "slow" { name = "Slow", seconds = 30, pace = 50 }
status "haste" { name = "Haste", helps = true, seconds = 30, pace = 200, opposes = "slow" }
status "shield" { name = "Shield", helps = true, seconds = 30, damage_taken = 50 }

item "tonic" { name = "Tonic", class = "medicine", points = 5, price = 10 }
item "salts" { name = "Salts", class = "medicine", points = 6, price = 60, revives = true }
item "antidote" { name = "Antidote", class = "medicine", cures = "poison", price = 15 }
item "bread" { name = "Bread", class = "food", points = 2, price = 1 }
item "dew" { name = "Dew", class = "drink", points = 10, price = 40 }
item "hemlock" { name = "Hemlock", class = "poison", points = 7, price = 30 }
item "herb" { name = "Herb", class = "valuable", brews = "tonic" }
item "pearl" { name = "Pearl", class = "valuable", price = 200 }
item "letter" { name = "Letter", class = "document", text = "Dear all." }
item "sword" { name = "Sword", class = "weapon", points = 5, price = 200 }
item "brand" { name = "Brand", class = "weapon", points = 9, element = "fire", personal = true }
item "mail" { name = "Mail", class = "armour", points = 3, price = 1000 }
item "buckler" { name = "Buckler", class = "shield", points = 1 }
item "band" { name = "Band", class = "ring", constitution = 2, immune = "sleep", takes = { fire = 50 } }
item "claws" { name = "Claws", class = "weapon", points = 4, natural = true }

shop "stall" { name = "Stall", wares = { "tonic", "sword", "mail" }, guards = "watch" }
trainer "school" { name = "School", skills = { "combat", "locks" } }
