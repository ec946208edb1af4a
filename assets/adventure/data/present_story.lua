-- Chapter 1, The First Hour: its journal, objects and trades.

event "sent_north" {
  text = "Old Anselme says that the Dial in the forest has woken, for the first time in a hundred years.",
  goal = "Follow the path *north* through Dialwood, to the Dial.",
}
event "amberback" {
  text = "The Amberback guarded the Dial's glade. Firmin will be telling that story for years.",
  goal = "Touch the *Dial*.",
}
event "dial_woke" {
  text = "The Dial turned backwards, and opened on a terrace outside time.",
  goal = "Speak to the *Lamplighter*, then take the *north ring* home.",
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
  goal = "Douse the *blaze* on the stair, and get the *winch* turning: its crank is in the cellar.",
}
event "gate_raised" {
  text = "The winch raised the weights, and the gate with them.",
  goal = "Climb the stair, and follow the *Long Gallery* east to the *Clock Room*.",
}
event "clock_struck" {
  text = "The Cuckoo was unjammed, and the great clock struck one. A veiled woman was not pleased.",
  goal = "Five hours lie in the far past. Touch the *Dial* in Dialwood, and take the Between's *west ring*.",
}

-- Side quests, which leave the goal as it is.

event "kettles_lost" { text = "Perrine's kettles have walked off to the wreck on Kettle Strand, south of Tidewell's green." }
event "kettles_returned" { text = "Perrine has her kettles back, without the crabs." }
event "zelie_challenge" { text = "Nino's cousin Zélie dares the party to win a match of Dewdrops, at a table in the Between." }
event "zelie_beaten" { text = "Zélie was beaten at Dewdrops. The sun was in her eyes." }
event "recipe_written" { text = "Odile read the last page of her recipe book, and went to write it." }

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

object "odd_shelf" {
  name = "Bookcase", phrase = "the bookcase", mode = "closed", never = { "open", "close" },
  description = "Every book is the second volume of something. A draught comes from behind them, towards the *violet candle*.",
}
object "odd_candle" {
  name = "Violet Candle", phrase = "the violet candle", mode = "lit",
  description = "Engraved on the stick: \"I come when the light goes.\"",
}

-- Papers. Each text is one message, so it stays on one line.
-- luacheck: push no max line length

item "tide_table" {
  name = "Tide Table", class = "document", about = "Smells of fish.",
  text = "Monday: high water at six. Tuesday: high water on Monday. Wednesday: did not occur. Thursday: sea warm to the north, off the ash, and warmer each year. My grandfather said that there is something under the Hourkeep that turns over in its sleep. Friday: crabs have got into the kettles. Hit the kettle and you only make tea. Use *magic*.",
}
item "unsent_letter" {
  name = "Unsent Letter", class = "document", about = "In violet ink.",
  text = "Brothers, I went ahead to see how the last evening turns out, as one peeps at the end of a book. I wish that I had not. I am going to borrow a few things from the clock. Do not look for them, and do not, whatever you do, let anyone helpful in. Water my plant. V.",
}
-- luacheck: pop

-- Tidewell's trades.

shop "sundries" {
  name = "Fulbert's Sundries", guards = "watch",
  wares = {
    "tonic", "dew", "smelling_salts", "antidote", "feverfew", "wakeleaf", "dry_bread", "fruit", "grilled_meat", "mendwort",
    "nightshade", "beggars_clothes", "cloth_jacket", "leather_clothes", "ring_of_luck", "ring_of_vigour",
  },
}
shop "forge" {
  name = "Berthe's Forge",
  wares = { "dagger", "mace", "axe", "sword", "long_sword", "battle_axe", "leather_armour", "chain_mail", "buckler" },
}
trainer "yard" { name = "Berthe's Forge", skills = { "combat", "locks", "traps", "appraising" } }
trainer "remedies" { name = "Perrine's Remedies", skills = { "healing", "potions" } }
trainer "beachcombing" { name = "Corentin's Tricks", skills = { "hunting", "herbs", "stealing" } }
