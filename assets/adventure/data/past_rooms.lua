-- Chapter 2, The Long Winter: its puzzles. Nothing here can be undone, so nobody can be shut in.

-- The hall of the Singing Ice.

command "past_ice_mouth" {
  verb = "light", object = "past_fire", modes = { past_fire = "lit" }, flags = { past_fire_lit = true },
  sound = "ignite", say = "You shake *Little Ember's spark* out of its shell. The frozen wood does not argue.",
}
command "past_ice_mouth" {
  verb = "use", object = "past_torch", with = "past_fire", if_modes = { past_fire = "lit" }, modes = { past_torch = "lit" },
  sound = "ignite", say = "The reeds catch. This fire is not the kind that goes out.",
}
command "past_ice_mouth" {
  verb = "light", object = "past_torch", if_modes = { past_fire = "lit" }, modes = { past_torch = "lit" },
  sound = "ignite", say = "The reeds catch. This fire is not the kind that goes out.",
}
command "past_ice_mouth" { verb = "use", object = "past_torch", with = "past_fire", say = "Light the *campfire* first." }
command "anywhere" { verb = "light", object = "past_torch", say = "It needs a burning *campfire*, like the one in the hall." }
command "past_ice_mouth" {
  verb = "use", object = "past_torch", with = "past_curtain", say = "This ice is too old to melt. It wants *music*.",
}

for _, note in ipairs({ { own = "low", other = "high" }, { own = "high", other = "low" } }) do
  local chime, frame = "past_" .. note.own .. "_chime", "past_" .. note.own .. "_frame"
  command "past_ice_mouth" {
    verb = "use", object = chime, with = frame, vanish = chime, modes = { [frame] = "full" },
    sound = "chime", say = "You hang the chime. It finds its note at once, and holds it.",
  }
  command "past_ice_mouth" {
    verb = "use", object = chime, with = "past_" .. note.other .. "_frame", say = "It sulks. Try the frame of its own *colour*.",
  }
end
action "past_ice_mouth" {
  if_modes = { past_low_frame = "full", past_high_frame = "full" },
  modes = { past_curtain = "open" }, open = "north", journal = "past_sung",
  sound = "crack", say = "The two notes meet, and the curtain falls.",
}

-- The west wing.

command "past_ice_organ" {
  verb = "use", object = "past_torch", with = "past_block", if_modes = { past_torch = "lit", past_block = "closed" },
  modes = { past_block = "open", past_organ_bars = "open" }, appear = "past_low_chime",
  sound = "crack", say = "The *low chime* slides out, and booms. To the south, a row of bars shakes itself to bits.",
}
command "past_ice_organ" {
  verb = "use", object = "past_torch", with = "past_thin_ice", if_modes = { past_torch = "lit", past_thin_ice = "closed" },
  modes = { past_thin_ice = "open" }, sound = "douse", say = "The wall weeps, and gives up.",
}
for _, ice in ipairs({ "past_block", "past_thin_ice" }) do
  command "past_ice_organ" {
    verb = "use", object = "past_torch", with = ice, if_modes = { past_torch = "off" },
    say = "The torch is not lit. There is a *campfire* in the hall.",
  }
end

-- The east wing.

command "past_ice_mere" {
  verb = "use", object = "past_gaff", with = "past_mere_bars", if_modes = { past_mere_bars = "closed" },
  modes = { past_mere_bars = "open" }, sound = "crack", say = "One good tug, and there is a short way back.",
}
command "past_ice_mere" {
  verb = "use", object = "past_gaff", with = "past_hole", if_modes = { past_hole = "full" },
  modes = { past_hole = "empty" }, appear = "past_high_chime",
  sound = "water", say = "You land a boot, the other boot, and at last the *high chime*.",
}

-- Once Rimehorn is beaten, every way out of doors leads into the spring.

for _, way in ipairs({
  { "past_wood", south = "past_world_thaw from_wood" },
  { "past_marsh", west = "past_world_thaw from_marsh_south", north = "past_world_thaw from_marsh_north" },
  { "past_ice_mouth", south = "past_world_thaw from_ice" },
  { "past_lodge", south = "past_thaw from_lodge" },
  { "past_store", south = "past_thaw from_store" },
}) do
  action(way[1]) { if_flags = { past_rimehorn = true }, lead = { north = way.north, south = way.south, west = way.west } }
end

-- The thaw leaves the winter's maps behind, with whatever lay on them, so all that was borrowed goes back to its place.
local borrowed = { "kettle", "lamp", "bucket", "past_torch", "past_gaff" }
action "past_thaw" {
  if_flags = { winter_ended = true, tools_returned = false }, flags = { tools_returned = true }, vanish = borrowed,
  say = "Borrowed tools have gone home.",
}
action "anywhere" { if_flags = { tools_returned = true }, appear = borrowed }
