adventure "stone-dial" {
  title = "The Stone Dial",
  version = 1,
  map = "village",
  at = "start",
  gold = 20,
  bag = { "tonic", "tonic", "tonic", "dew", "smelling_salts" },
  battle_music = "battle",
  victory_music = "victory",
  defeat_music = "defeat",
}
