-- Anselme's cottage.

object "hearth" {
  name = "Hearth", phrase = "the hearth", mode = "off",
}
object "kettle" {
  name = "Kettle", phrase = "the kettle", portable = true, mode = "empty", needs_command = "fill",
}
object "water_butt" {
  name = "Water Butt", phrase = "the water butt",
  description = "Rainwater. Some of it has not fallen yet.",
}

-- The Hourkeep.

object "keep_door" {
  name = "Iron Door", phrase = "the iron door", mode = "closed", needs_command = { "open", "close" },
  description = "Oak and iron, with a keyhole the size of a thumb.",
}
object "trapdoor" {
  name = "Trapdoor", phrase = "the trapdoor", mode = "closed", solid = false,
}
object "brazier" {
  name = "Brazier", phrase = "the brazier", mode = "lit",
  description = "The same log has been burning here for a century.",
}
object "lamp" {
  name = "Lamp", phrase = "the lamp", portable = true, story = true, mode = "off", needs_command = "light",
}
object "spout" {
  name = "Spout", phrase = "the spout",
  description = "Cold water runs from a stone mouth. Every so often, it runs back in.",
}
object "bucket" {
  name = "Bucket", phrase = "the bucket", portable = true, story = true, mode = "empty", needs_command = "fill",
}
object "mote" {
  name = "Stray Second", phrase = "the stray second",
  description = "A second that fell off the clock. It is going round and round, looking for its minute.",
}
object "niche" {
  name = "Niche", phrase = "the niche",
  description = "Too dark to see into, and too full of cobwebs to feel about in.",
}
object "iron_key" {
  name = "Iron Key", phrase = "the iron key", portable = true, story = true, hidden = true,
  description = "Heavy, and cold as a winter morning.",
}
object "chest" {
  name = "Chest", phrase = "the chest", mode = "closed", passable = "none",
}
object "crank" {
  name = "Crank", phrase = "the crank", portable = true, story = true, hidden = true,
  description = "A brass handle with a square socket, worn bright by one pair of hands.",
}
object "blaze" {
  name = "Blaze", phrase = "the blaze", mode = "lit", passable = "off", needs_command = { "put_out", "light" },
}
object "stair_gate" {
  name = "Gate", phrase = "the gate", mode = "closed", needs_command = { "open", "close" },
  description = "A brass portcullis. Its chain runs across the ceiling to the winch.",
}
object "winch" {
  name = "Winch", phrase = "the winch", mode = "off",
  description = "A great drum of chain, with a bare square peg where a handle should be.",
  never = { "light", "put_out" },
}
