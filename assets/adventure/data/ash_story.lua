-- Chapter 3, The Last Evening: its journal, objects and trades.

event "ash_arrived" {
  text = "The east ring opened on the year 2300. The Dial is cracked, and it is snowing ash.",
  goal = "Follow the broken road *south* through Cinderwood, to where Tidewell should be.",
}
event "ash_lastlight" {
  text = "Tidewell is called Lastlight now. It has been six in the evening there for fifteen years.",
  goal = "Leave Lastlight by the south gate, and follow the road east to the *Cinder Road*. Find *Cendre*.",
}
event "ash_bread_asked" {
  text = "Barnaby, Lastlight's cook, has never tasted bread. Odile sells *honey loaves*, three centuries ago.",
}
event "ash_bread_brought" {
  text = "Barnaby has tasted bread. He gave the party a page that *Odile* has yet to write.",
}
event "ash_cendre" {
  text = "Cendre, who fishes for lightning, has joined the party. She wants to see what comes after six.",
  goal = "Follow the Cinder Road to its *east* end, then cross the ash north to the *Escapement*.",
}
event "ash_works" {
  text = "The Escapement is a dead foundry in the Hourkeep's ruin. Vesper waits at the top of its lift.",
  goal = "Start the lift. *East wing*: put a wheel on the water main. *West wing*: open the tap, and cast a key.",
}
event "ash_water" {
  text = "Water runs through the Escapement again.",
  goal = "In the *west wing*, open the tap, fill the loft's *key mould* at it, and quench that in the trough.",
}
event "ash_key_cast" {
  text = "The party cast a key. It is not bad, for a first one.",
  goal = "Use the *new key* on the lift, in the Escapement's hall.",
}
event "ash_lift" {
  text = "The lift is under steam.",
  goal = "Take the *lift* to the top of the tower, and face *Vesper*.",
}
event "ash_truth" {
  text = "The clock is driven by Little Ember, whom Reedhome never freed. At midnight she bursts. Vesper stole the hours to stop that.",
  goal = "Go home through the Dial and the Between, and meet Vesper in the *Hourkeep* of your own time.",
}

shop "ash_salvage" {
  name = "Rivet's Salvage",
  wares = {
    "great_tonic", "elixir", "starwater", "smelling_salts", "feverfew", "antidote", "viper_flask", "spring_steel", "sun_crook",
    "watch_hands", "counterweight", "storm_kite", "ash_cloak", "plate", "boiler_lid",
  },
}
trainer "ash_gate" { name = "Sabine's Drill", skills = { "combat", "traps", "locks", "hunting", "healing" } }

item "ash_picnic" {
  name = "Picnic Note", class = "document", about = "Folded round a very old boiled sweet.",
  text = "Gone to watch the sunset. Back when it is over.",
}
item "ash_recipe" {
  name = "Odile's Last Page", class = "document", about = "Three hundred years old, and not written yet.",
  text = "Morning Loaf, for whoever is still up. Flour, honey, salt. Leave it overnight. There is no way round the night, dear.",
}
item "ash_log" {
  name = "Engineer's Log", class = "document", about = "The last entry is underlined twice.",
  text = "Spring wound 40 turns. Output up. Wound 60. Ash worse. Wound 90. The night shift say it cries. Springs do not cry. Wound 120.",
}

-- The Escapement's hall.

object "ash_lift" {
  name = "Lift", phrase = "the lift", mode = "closed", needs_command = "open", never = "close",
  description = "A brass cage. It runs on steam from the east wing, and its key was made in the west.",
}
object "ash_punch_clock" {
  name = "Punch Clock", phrase = "the punch clock",
  description = "A slot for a card, and a plate: NO PAY WITHOUT CLOCKING OUT.",
}
object "ash_false_wall" {
  name = "Brickwork", phrase = "the brickwork", mode = "closed", never = { "open", "close" },
  description = "These bricks are cleaner than the others. A great many boots have queued in front of them.",
}

-- The west wing.

object "ash_tap" {
  name = "Furnace Tap", phrase = "the furnace tap", mode = "closed", passable = "none", never = "close",
  description = "It lets molten brass into the crucible, and the heat down a flue to the boiler.",
}
object "ash_trough" {
  name = "Quenching Trough", phrase = "the trough", mode = "empty", never = { "fill", "empty" },
  description = "For cooling what has been cast. Its pipe comes from the east wing.",
}
object "ash_mould" {
  name = "Key Mould", phrase = "the key mould", portable = true, story = true, mode = "empty",
  needs_command = "fill", never = { "empty", "drop" }, description = "A box of sand with a key-shaped hole in it, labelled LIFT.",
}
object "ash_lift_key" {
  name = "New Key", phrase = "the new key", portable = true, story = true, hidden = true, never = "drop",
  description = "Still warm. The first new thing in fifteen years.",
}

-- The east wing.

object "ash_boiler" {
  name = "Boiler", phrase = "the boiler", mode = "empty", never = { "fill", "empty", "light", "put_out" },
  description = "It drives the lift, given water from the main and heat from the west wing's tap.",
}
object "ash_sluice" {
  name = "Water Main", phrase = "the water main", mode = "closed", passable = "none", needs_command = "open", never = "close",
  description = "It feeds the whole works. The spindle takes a big red wheel.",
}
object "ash_valve_wheel" {
  name = "Valve Wheel", phrase = "the valve wheel", portable = true, story = true, never = "drop",
  description = "Big and red. Someone has been using it as a footstool.",
}
object "ash_punch_card" {
  name = "Punch Card", phrase = "the punch card", portable = true, story = true,
  description = "TANCRED, FOREMAN. Clocked in fifteen years ago, and never out.",
}
for _, id in ipairs({ "ash_near_jet", "ash_middle_jet", "ash_far_jet" }) do
  object(id) {
    name = "Steam Jet", phrase = "the steam jet", sprite = "ash_jet", mode = "lit", passable = "off",
    never = { "light", "put_out" }, description = "One of three. The *levers* work them.",
  }
end
object "ash_red_lever" {
  name = "Red Lever", phrase = "the red lever", mode = "closed", passable = "none",
  description = "Its pipes run to the *near* jet and the *middle* one.",
}
object "ash_brass_lever" {
  name = "Brass Lever", phrase = "the brass lever", mode = "closed", passable = "none",
  description = "Its pipes run to the *middle* jet and the *far* one.",
}
object "ash_green_lever" {
  name = "Green Lever", phrase = "the green lever", mode = "closed", passable = "none",
  description = "Its one pipe runs to the *near* jet.",
}
