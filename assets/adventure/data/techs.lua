tech "dawn_crescent" {
  hero = "aubin", name = "Dawn Crescent", about = "Hurls a blade of fire at one foe.",
  mp = 4, points = 4, ranged = true, effect = "crescent",
}
tech "whirlwind" {
  hero = "aubin", name = "Whirlwind", about = "Cuts every foe.",
  mp = 6, tech_points = 8, aim = "all_foes", effect = "whirl",
}

tech "kindle" {
  hero = "maelys", name = "Kindle", about = "Heals one friend by the lantern's warmth.",
  mp = 3, kind = "heal", points = 6, effect = "heal",
}
tech "lantern_flare" {
  hero = "maelys", name = "Lantern Flare", about = "Burns one foe, whatever its armour.",
  mp = 4, kind = "spell", points = 7, effect = "flare",
}
tech "second_dawn" {
  hero = "maelys", name = "Second Dawn", about = "Raises a fallen friend.",
  mp = 10, tech_points = 14, kind = "heal", aim = "fallen_ally", points = 5, effect = "revive",
}

tech "twin_fangs" {
  hero = "furet", name = "Twin Fangs", about = "Strikes one foe with both daggers.",
  mp = 3, points = 4, effect = "fangs",
}
tech "knife_rain" {
  hero = "furet", name = "Knife Rain", about = "Daggers fall on every foe.",
  mp = 5, tech_points = 5, aim = "all_foes", ranged = true, effect = "knives",
}

tech "chime_strike" {
  hero = "isaure", name = "Chime Strike", about = "Rings one foe like a bell.",
  mp = 4, points = 5, effect = "chime",
}
tech "quake" {
  hero = "isaure", name = "Quake", about = "Shakes the ground under every foe.",
  mp = 7, tech_points = 8, kind = "spell", aim = "all_foes", points = 7, effect = "quake",
}
