-- Chapter 4, Midnight: its puzzles.

for _, age in ipairs({ "winter", "autumn", "ash" }) do
  local pawl = age .. "_pawl"
  command "midnight_works" {
    verb = "open", object = pawl, if_flags = { [age .. "_guard_beaten"] = true }, modes = { [pawl] = "open" },
    sound = "lever", say = "The catch lifts. A chain runs out, somewhere in the dark.",
  }
  command "midnight_works" { verb = "open", object = pawl, say = "It will not budge while its *guard* walks the wheel." }
end
action "midnight_works" {
  if_modes = { winter_pawl = "open", autumn_pawl = "open", ash_pawl = "open" },
  modes = { midnight_gate = "open" }, open = "north", journal = "midnight_gate", sound = "rumble", say = "The gate rises.",
}

action "midnight_vault" {
  if_flags = { midnight_vote = true, mainspring_unwound = false }, modes = { winter_door = "open" }, open = "north", sound = "door",
}
action "midnight_vault" { if_flags = { mainspring_unwound = true }, modes = { winter_door = "closed" }, close = "north" }

-- After midnight the year of ash never was, and its ring leads to the morning.
action "between" { if_flags = { mainspring_unwound = true }, lead = { east = "morning from_between" }, vanish = "ash_punch_card" }
