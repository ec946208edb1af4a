-- Chapter 3, The Last Evening: its puzzles. Each wing of the Escapement gives the other something, so friends gain by splitting up.

-- The gallery. Each lever turns over the jets that it is piped to. Once all three are off they stay off, so nobody is shut in.

local function jet(is_off)
  return is_off and "off" or "lit"
end

action "ash_gallery" {
  if_modes = { ash_near_jet = "off", ash_middle_jet = "off", ash_far_jet = "off" }, if_local_flags = { vented = false },
  local_flags = { vented = true }, sound = "douse", say = "The last of the steam sighs away.",
}
for setting = 0, 7 do
  local red, brass, green = setting % 2 == 1, setting % 4 >= 2, setting >= 4
  action "ash_gallery" {
    if_local_flags = { vented = false },
    if_modes = {
      ash_red_lever = red and "open" or "closed",
      ash_brass_lever = brass and "open" or "closed",
      ash_green_lever = green and "open" or "closed",
    },
    modes = { ash_near_jet = jet(red ~= green), ash_middle_jet = jet(red ~= brass), ash_far_jet = jet(brass) }, sound = "steam",
  }
end

-- The boiler house.

command "ash_boilers" {
  verb = "use", object = "ash_valve_wheel", with = "ash_sluice", vanish = "ash_valve_wheel",
  modes = { ash_sluice = "open", ash_trough = "full", ash_boiler = "full" }, journal = "ash_water",
  sound = "water", say = "The wheel shrieks, then spins. Water knocks along the pipes, all the way to the *west wing*.",
}
command "ash_boilers" { verb = "open", object = "ash_sluice", say = "The spindle will not turn without its *wheel*." }
action "anywhere" {
  if_modes = { ash_boiler = "full", ash_tap = "open" }, modes = { ash_boiler = "lit" }, flags = { ash_steam_up = true },
  sound = "rumble", say = "The *boiler* gets up steam.",
}

-- The casting floor.

command "ash_casting" {
  verb = "open", object = "ash_tap", modes = { ash_tap = "open" },
  sound = "slag", say = "Brass pours like honey. Heat roars away down the flue, towards the *east wing*.",
}
for _, deed in ipairs({ { verb = "use", with = "ash_tap" }, { verb = "fill" } }) do
  command "ash_casting" {
    verb = deed.verb, object = "ash_mould", with = deed.with, if_modes = { ash_tap = "open" }, modes = { ash_mould = "full" },
    sound = "ignite", say = "The mould fills with a key made of light. It needs *quenching*.",
  }
  command "ash_casting" { verb = deed.verb, object = "ash_mould", with = deed.with, say = "The tap is *closed*." }
end
command "ash_casting" {
  verb = "use", object = "ash_mould", with = "ash_trough", if_modes = { ash_mould = "full", ash_trough = "full" },
  vanish = "ash_mould", appear = "ash_lift_key", journal = "ash_key_cast",
  sound = "douse", say = "The sand bursts in a cloud of steam, and a *key* rings on the floor.",
}
command "ash_casting" {
  verb = "use", object = "ash_mould", with = "ash_trough", if_modes = { ash_trough = "empty" },
  say = "The trough is dry. Its water comes from the main in the *east wing*.",
}
command "ash_casting" {
  verb = "use", object = "ash_mould", with = "ash_trough", say = "There is nothing in the mould to cool. Fill it at the *tap*.",
}

-- The hall. Whoever has the key has also opened the tap and the main, so the boiler is lit.

command "ash_hall" {
  verb = "use", object = "ash_lift_key", with = "ash_lift", vanish = "ash_lift_key", modes = { ash_lift = "open" }, open = "up",
  journal = "ash_lift", sound = "unlock", say = "The key turns as if it had always lived there. The cage folds open.",
}
command "ash_hall" { verb = "open", object = "ash_lift", say = "It is locked. A new key could be cast in the *west wing*." }
command "ash_hall" {
  verb = "use", object = "ash_punch_card", with = "ash_punch_clock", vanish = "ash_punch_card", modes = { ash_false_wall = "open" },
  open = "north", flags = { ash_clocked_out = true },
  sound = "bell", say = "Ding. OVERTIME: 131,487 HOURS. The wall beside it slides up in alarm.",
}
