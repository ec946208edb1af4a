adventure "stone-dial" {
  title = "The Stone Dial",
  version = 1,
  start = "village",
  maps = { "between" },
  arrival_room = "keep_top",
  goal = "Every clock in Tidewell has gone wrong. Ask *Old Anselme*, outside his cottage.",
  last_words = "The great clock has struck its first hour. There are eleven more.",
  gold = 20,
  bag = { "tonic", "tonic", "tonic", "dew", "smelling_salts" },
  battle_music = "battle",
  victory_music = "victory",
  defeat_music = "defeat",
}
