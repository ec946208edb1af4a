-- Chapter 1, The First Hour: its journal, objects and trades.

event "sent_north" {
  text = "Old Anselme says that the Dial in the forest has woken, for the first time in a hundred years.",
  goal = "Follow the path *north* through Dialwood, to the Dial.",
}
event "amberback" {
  text = "The Amberback guarded the Dial's glade. Gaspard will be telling that story for years.",
  goal = "Touch the *Dial*.",
}
event "dial_woke" {
  text = "The Dial turned backwards, and opened on a terrace outside time.",
  goal = "Speak to the *Lamplighter*, then step on the ring to go home.",
}
event "lamplighter" {
  text = "The Lamplighter says that time leaks because the great clock of the Hourkeep has stopped.",
  goal = "Leave Tidewell by the road, and cross the vale north to the *Hourkeep*.",
}
event "keep_reached" {
  text = "The Keeper, or what is left of him, asked the party to wind his clock.",
  goal = "Open the Hourkeep's *north door*. The Keeper left its key somewhere dark.",
}
event "door_unlocked" {
  text = "The iron key opened the way to the Winding Room.",
  goal = "Clear the *stair*, and get the *winch* turning.",
}
event "gate_raised" {
  text = "The winch raised the weights, and the gate with them.",
  goal = "Climb to the *Clock Room*.",
}
event "clock_struck" {
  text = "The great clock struck one.",
  goal = "The first hour is mended. *Old Anselme* will want to hear of it.",
}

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
