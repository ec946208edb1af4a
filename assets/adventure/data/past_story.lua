-- Chapter 2, The Long Winter: its journal, objects and trades.

event "past_arrived" {
  text = "The Dial opened on its own childhood: half carved, in a wood where it has been winter for seven years.",
  goal = "Leave Youngwood by the *south*, and find the *longhouse* in *Reedhome*, on the shore.",
}
event "past_council" {
  text = "Rimehorn has swallowed the hours of the thaw. Reedhome lives by the warmth of a small serpent, bound only until spring.",
  goal = "Go east along the mountains, and cross the *Stopped Tide* to its north end.",
}
event "past_warned" {
  text = "A veiled woman asked the party to leave the hours where they are. She said please.",
  goal = "Go on north-west, to the cave called the *Singing Ice*.",
}
event "past_mouth" {
  text = "The way to Rimehorn is barred by ice that only its own two notes will break.",
  goal = "Hang both *chimes* in the hall. West: take a lit *torch*. East: find a *gaff*. Friends can take a wing each.",
}
event "past_sung" {
  text = "The two chimes sang, and the curtain of ice came down.",
  goal = "Go *north* from the hall of the Singing Ice, and face *Rimehorn*.",
}
event "past_rimehorn" {
  text = "Rimehorn gave up five hours, and seven springs with them.",
  goal = "Go back to *Reedhome*.",
}
event "past_spring" {
  text = "Spring came to Reedhome. The serpent is to be let go very soon. Mother Sedge gave the party her word, with a knot in it.",
  goal = "Touch the Dial in *Youngwood*, and take the Between's *east ring*. Six hours are still missing.",
}

-- Errands, which leave the goal as it is.

event "past_acorn_asked" {
  text = "Teasel has never seen a leaf. There may be one acorn left, in the old oak north-west of the Stopped Tide.",
}
event "past_acorn_found" { text = "The old oak had one acorn left. It can be planted on Reedhome's green, once the ground is soft." }
event "past_acorn_planted" { text = "Teasel planted the acorn on the green. It may be worth looking in on, in a few thousand years." }
event "past_jar" { text = "Burbot wants a jar walled up for worse times, in the stone cist east of Youngwood's Dial." }
event "past_cache_buried" { text = "Flint sealed Burbot's jar in the cist, a few steps east of the Dial. He says that it will keep." }

item "past_tally" {
  name = "Plover's Bark", class = "document", about = "Birch bark, scratched by a shivering hand.",
  text = "Day 1. Found the curtain. Day 2. Low chime is west, inside a block. Needs FIRE. So does a thin wall up there, which has something shiny behind it. Day 3. High chime is east, down a hole. Left my gaff on the far shore, by the walrus. Day 4. There is a draught behind the frozen fall. Day 5. Cold. Day 6. See day 5.", -- luacheck: ignore 631
}
item "past_promise" {
  name = "Knotted Promise", class = "document", about = "A red cord with one knot. It is warm.",
  text = "We bind you only until spring. Whoever holds this cord holds our word, and shall untie it.",
}

shop "past_store" {
  name = "Burbot's Dome",
  wares = {
    "rime_blade", "antler_crook", "ivory_fangs", "glacier_maul", "fur_coat", "shell_shield", "tonic", "great_tonic", "dew",
    "smelling_salts", "wakeleaf", "grilled_meat",
  },
}
trainer "past_hunters" { name = "Tarn's Ground", skills = { "combat", "hunting", "traps", "herbs" } }

-- The Singing Ice.

object "past_fire" {
  name = "Campfire", phrase = "the campfire", mode = "off", needs_command = "light", never = "put_out",
}
object "past_torch" {
  name = "Reed Torch", phrase = "the reed torch", portable = true, story = true, mode = "off", needs_command = "light",
  never = "put_out",
}
object "past_curtain" {
  name = "Curtain of Ice", phrase = "the curtain of ice", mode = "closed", never = { "open", "close" },
  description = "It hums two notes, very faintly, like someone trying to remember a song.",
}
object "past_low_frame" {
  name = "Amber Frame", phrase = "the amber frame", mode = "empty", never = { "fill", "empty" },
  description = "Two tusks and a cord, banded with amber. It was made for a long, low chime.",
}
object "past_high_frame" {
  name = "Rose Frame", phrase = "the rose frame", mode = "empty", never = { "fill", "empty" },
  description = "Two tusks and a cord, banded with rose. It was made for a short, high chime.",
}
object "past_low_chime" {
  name = "Low Chime", phrase = "the low chime", portable = true, story = true, hidden = true,
  description = "You feel its note in your boots.",
}
object "past_high_chime" {
  name = "High Chime", phrase = "the high chime", portable = true, story = true, hidden = true,
  description = "You feel its note in your teeth.",
}
object "past_block" {
  name = "Block of Ice", phrase = "the block of ice", mode = "closed", never = { "open", "close" },
  description = "Clear right through, and no match for a *flame*.",
}
object "past_thin_ice" {
  name = "Thin Wall", phrase = "the thin wall", mode = "closed", never = { "open", "close" },
  description = "The ice is thinner here, and there is a room behind it.",
}
object "past_organ_bars" {
  name = "Ringing Bars", phrase = "the row of bars", sprite = "past_bars", mode = "closed", never = { "open", "close" },
  description = "They are tuned to something further in. A low note would shake them to bits.",
}
object "past_mere_bars" {
  name = "Brittle Bars", phrase = "the row of bars", sprite = "past_bars", mode = "closed", never = { "open", "close" },
  description = "Something with a *hook* could pull them down.",
}
object "past_hole" {
  name = "Fishing Hole", phrase = "the fishing hole", mode = "full", never = { "fill", "empty" },
  description = "Black water, deeper than an arm. One would need something long, with a *hook*.",
}
object "past_gaff" {
  name = "Gaff", phrase = "the gaff", portable = true, story = true,
  description = "A long pole with a bone hook. Someone has carved PLOVER on it, and then PLEASE RETURN.",
}
