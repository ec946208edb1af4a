-- Things to examine, carry and use. Each stands where a map has a point of class `object` with its id as the name.
-- It looks like art/sprites/ID.tsx, unless `sprite` names another.
object "bucket" { name = "Bucket", phrase = "the bucket", portable = true, mode = "empty", needs_command = "fill" }
object "water_butt" { name = "Water Butt", phrase = "the water butt", description = "The last of the rain." }
object "campfire" {
  name = "Campfire", phrase = "the campfire", sprite = "brazier", mode = "lit",
  needs_command = "put_out", -- It takes more than asking: see rooms.lua.
  description = "Nobody is watching it, and the ferns are very dry.",
}

-- A conversation opens a shop with scene:shop("ID").
shop "pedlar" { name = "Pedlar's Stall", wares = { "tonic", "dew", "antidote", "smelling_salts", "long_sword", "leather_armour" } }
