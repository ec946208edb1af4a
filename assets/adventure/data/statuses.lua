element "fire" {}
element "ice" {}
element "storm" {}
element "earth" {}
element "accord" {} -- Only combos have it, so that a boss can be weak to them.

status "poison" { name = "Poison", sprite = "status_poison", resisted_as = "poison", harm = 1, lingers = true }
status "disease" {
  name = "Disease", sprite = "status_disease", resisted_as = "disease",
  damage_dealt = 70, damage_taken = 115, lingers = true,
}
status "sleep" { name = "Sleep", sprite = "status_sleep", resisted_as = "will", seconds = 9, pace = 0, ends_when_hurt = true }
status "slow" { name = "Slow", sprite = "status_slow", resisted_as = "will", seconds = 18, pace = 60 }
status "haste" { name = "Haste", sprite = "status_haste", helps = true, seconds = 18, pace = 160, opposes = "slow" }
status "shield" { name = "Shield", sprite = "status_shield", helps = true, seconds = 18, damage_taken = 60 }
