tech "dawn_crescent" {
  name = "Dawn Crescent", about = "Hurls a blade of fire along a line.",
  hero = "aubin", mp = 4, points = 3, area = "line", element = "fire", effect = "crescent",
}
tech "whirlwind" {
  name = "Whirlwind", about = "Cuts every foe in a circle.",
  hero = "aubin", mp = 5, tech_points = 8, points = 3, area = "circle", reach = 100, effect = "whirl",
}
tech "rally" {
  name = "Rally", about = "Hastens one friend.",
  hero = "aubin", mp = 3, tech_points = 50, kind = "charm", status = "haste", effect = "rally",
}
tech "noon_cleave" {
  name = "Noon Cleave", about = "Splits one foe with fire.",
  hero = "aubin", mp = 7, tech_points = 160, points = 11, element = "fire", effect = "noon_cleave",
}
tech "high_noon" {
  name = "High Noon", about = "Scorches every foe.",
  hero = "aubin", mp = 11, tech_points = 320, points = 3, aim = "all_foes",
  ranged = true, element = "fire", shakes = true, effect = "high_noon",
}

tech "kindle" {
  name = "Kindle", about = "Heals one friend by the lantern's warmth.",
  hero = "maelys", mp = 3, kind = "heal", points = 7, effect = "heal",
}
tech "lantern_flare" {
  name = "Lantern Flare", about = "Burns one foe, whatever its armour.",
  hero = "maelys", mp = 4, kind = "spell", points = 7, element = "fire", effect = "flare",
}
tech "second_dawn" {
  name = "Second Dawn", about = "Raises a fallen friend.",
  hero = "maelys", mp = 10, tech_points = 14, kind = "heal", aim = "fallen_ally", points = 6, effect = "revive",
}
tech "lullaby" {
  name = "Lullaby", about = "Puts foes in a circle to sleep.",
  hero = "maelys", mp = 4, tech_points = 60, kind = "charm", status = "sleep",
  area = "circle", reach = 100, effect = "lullaby",
}
tech "hearthlight" {
  name = "Hearthlight", about = "Heals everyone, and cures poison and disease.",
  hero = "maelys", mp = 8, tech_points = 130, kind = "heal", aim = "all_allies",
  points = 7, cures = { "poison", "disease" }, effect = "hearthlight",
}

tech "twin_fangs" {
  name = "Twin Fangs", about = "Strikes one foe with both daggers.",
  hero = "furet", mp = 3, points = 5, effect = "fangs",
}
tech "pilfer" {
  name = "Pilfer", about = "Picks a pocket. A foe that notices strikes back.",
  hero = "furet", mp = 1, kind = "steal", effect = "pilfer",
}
tech "knife_rain" {
  name = "Knife Rain", about = "Daggers fall on every foe.",
  hero = "furet", mp = 5, tech_points = 5, points = 1, aim = "all_foes", ranged = true, effect = "knives",
}
tech "nettle_edge" {
  name = "Nettle Edge", about = "A deep cut that poisons.",
  hero = "furet", mp = 5, tech_points = 100, points = 8, status = "poison", effect = "nettle_edge",
}
tech "shadow_dash" {
  name = "Shadow Dash", about = "Runs through every foe on a line.",
  hero = "furet", mp = 7, tech_points = 260, points = 6, area = "line", reach = 34, effect = "shadow_dash",
}

tech "chime_strike" {
  name = "Chime Strike", about = "Rings one foe like a bell.",
  hero = "isaure", mp = 4, points = 6, effect = "chime",
}
tech "quake" {
  name = "Quake", about = "Shakes the ground under every foe.",
  hero = "isaure", mp = 7, tech_points = 8, kind = "spell", aim = "all_foes", points = 8,
  element = "earth", shakes = true, effect = "quake",
}
tech "bell_ward" {
  name = "Bell Ward", about = "Shields everyone.",
  hero = "isaure", mp = 7, tech_points = 35, kind = "charm", aim = "all_allies",
  status = "shield", effect = "bell_ward",
}
tech "dead_beat" {
  name = "Dead Beat", about = "Strikes and slows foes in a circle.",
  hero = "isaure", mp = 7, tech_points = 130, points = 4, area = "circle", status = "slow", effect = "dead_beat",
}
tech "frost_toll" {
  name = "Frost Toll", about = "One freezing blow.",
  hero = "isaure", mp = 9, tech_points = 280, points = 14, element = "ice", shakes = true, effect = "frost_toll",
}

tech "spark" {
  name = "Spark", about = "Shocks one foe.",
  hero = "cendre", mp = 4, kind = "spell", points = 12, element = "storm", effect = "spark",
}
tech "kite_line" {
  name = "Kite Line", about = "Lightning runs along a line.",
  hero = "cendre", mp = 7, kind = "spell", points = 11, area = "line", element = "storm", effect = "kite_line",
}
tech "ashfall" {
  name = "Ashfall", about = "Chokes every foe, and may sicken it.",
  hero = "cendre", mp = 8, tech_points = 150, kind = "spell", aim = "all_foes",
  points = 6, status = "disease", effect = "ashfall",
}
tech "tailwind" {
  name = "Tailwind", about = "Hastens everyone.",
  hero = "cendre", mp = 10, tech_points = 340, kind = "charm", aim = "all_allies",
  status = "haste", effect = "tailwind",
}
tech "thunderhead" {
  name = "Thunderhead", about = "A storm breaks over a circle.",
  hero = "cendre", mp = 13, tech_points = 400, kind = "spell", points = 15,
  area = "circle", reach = 110, element = "storm", shakes = true, effect = "thunderhead",
}

-- Each hero pays for their own tech, and deals or heals the points.
combo "lantern_blade" {
  name = "Lantern Blade", about = "A sword of lantern light, on one foe.",
  techs = { "dawn_crescent", "lantern_flare" }, kind = "spell", points = 10,
  element = "accord", effect = "lantern_blade",
}
combo "two_step" {
  name = "Two-Step", about = "Two blades, one foe, no gap.",
  techs = { "whirlwind", "twin_fangs" }, points = 6, element = "accord", effect = "two_step",
}
combo "firefly_knives" {
  name = "Firefly Knives", about = "Burning daggers seek every foe.",
  techs = { "lantern_flare", "knife_rain" }, kind = "spell", aim = "all_foes",
  points = 4, element = "accord", effect = "firefly_knives",
}
combo "anvil_spark" {
  name = "Anvil Spark", about = "Sword and mallet meet on one foe.",
  techs = { "dawn_crescent", "chime_strike" }, points = 7, element = "accord", shakes = true, effect = "anvil_spark",
}
combo "evensong" {
  name = "Evensong", about = "Heals everyone, and cures every ill.",
  techs = { "kindle", "bell_ward" }, kind = "heal", aim = "all_allies", points = 6,
  cures = { "poison", "disease", "sleep", "slow" }, effect = "evensong",
}
combo "pendulum" {
  name = "Pendulum", about = "One swings the other along a line.",
  techs = { "twin_fangs", "quake" }, points = 5, area = "line", reach = 36, element = "accord", effect = "pendulum",
}
combo "storm_scarf" {
  name = "Storm Scarf", about = "A whirl of lightning, in a circle.",
  techs = { "whirlwind", "spark" }, kind = "spell", points = 10, area = "circle",
  reach = 110, element = "accord", effect = "storm_scarf",
}
combo "sky_lantern" {
  name = "Sky Lantern", about = "Fire and lightning fall on every foe.",
  techs = { "lantern_flare", "kite_line" }, kind = "spell", aim = "all_foes", points = 7,
  element = "accord", effect = "sky_lantern",
}
combo "daybreak" {
  name = "Daybreak", about = "The sun comes up on every foe.",
  techs = { "noon_cleave", "hearthlight", "nettle_edge" }, kind = "spell", aim = "all_foes", points = 9,
  element = "accord", shakes = true, effect = "daybreak",
}
combo "twelfth_stroke" {
  name = "Twelfth Stroke", about = "Midnight strikes one foe.",
  techs = { "hearthlight", "frost_toll", "kite_line" }, kind = "spell", points = 22,
  element = "accord", shakes = true, effect = "twelfth_stroke",
}
