-- Chapter 4, Midnight: its journal, objects and trades.

event "midnight_stair" {
  text = "Vesper opened a stair in the floor of the Hourkeep's hall.",
  goal = "Go down the *stair* in the middle of the Hourkeep's hall.",
}
event "midnight_works" {
  text = "Under the Hourkeep, three ages turn side by side on three great wheels.",
  goal = "Beat the guard of each of the three wheels, and open its *catch*.",
}
event "midnight_gate" {
  text = "The three catches let go, and the gate of the first clockmakers rose.",
  goal = "Go through the *gate*, north of the middle wheel.",
}
event "midnight_vault" {
  text = "The walls of the vault bear a mark for each spring when nobody kept the promise.",
  goal = "Tell *Vesper*, in the Winter Vault, what to do with the last hour.",
}
event "midnight_evening" {
  text = "The party saw the evening that never ends. In Vesper's hand, the last hour is still warm.",
  goal = "It is not too late, and never will be. *Vesper* will ask again.",
}
event "midnight_promise" {
  text = "The party chose to keep the old promise, and Vesper gave back the last hour.",
  goal = "Go through the vault's *north door*, and unwind the *Mainspring*.",
}
event "midnight_unwound" {
  text = "Midnight struck, the knot was untied, and it was one minute past twelve.",
  goal = "The story is told. In the Clock Room, the *Keeper* can wind it back to the start.",
}

ending "long_evening" { words = "It was a beautiful evening. It still is." }

shop "lost_property" {
  name = "Lost Property",
  wares = { "great_tonic", "elixir", "starwater", "smelling_salts", "antidote", "feverfew", "wakeleaf" },
}

local function catch(id, name, phrase)
  object(id) {
    name = name, phrase = phrase, sprite = "pawl", mode = "closed", passable = "none", needs_command = "open", never = "close",
    description = "It holds one of the gate's three chains.",
  }
end
catch("winter_pawl", "Winter Catch", "the winter catch")
catch("autumn_pawl", "Autumn Catch", "the autumn catch")
catch("ash_pawl", "Ashen Catch", "the ashen catch")

object "midnight_gate" {
  name = "Gate", phrase = "the gate", sprite = "stair_gate", mode = "closed", needs_command = { "open", "close" },
  description = "Three chains hold it down, one from each wheel.",
}
object "winter_door" {
  name = "Warm Door", phrase = "the warm door", sprite = "keep_door", mode = "closed", needs_command = { "open", "close" },
  description = "Somebody has scratched on it, very long ago: \"Back soon.\"",
}
