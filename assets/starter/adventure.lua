-- The adventure as a whole. A line that begins with two dashes, like this one, is a remark: the game skips it.
-- The word after `adventure` is its id. Saved games carry it, so keep it once people are playing.
adventure "starter" {
  title = "The Quiet Spring",

  -- The map where a new game begins, and its arrival there. Every map that an exit leads to comes along.
  start = "hamlet", at = "start",
  goal = "The fountain has run dry. Ask *Rosalie* what happened.", -- Asterisks colour a key word.

  -- What the party sets out with. Items are in data/items.lua.
  gold = 40,
  bag = { "tonic", "tonic", "dew", "smelling_salts" },

  -- Each is a file in audio/music. Maps name their own; list under `music` any that only a script plays.
  battle_music = "battle",
  victory_music = "victory",
  defeat_music = "defeat",
  music = { "ending" },

  -- These roll before an ending. Add your name!
  credits = {
    "A Whenfolk adventure",
    "*Art and music*",
    "The Whenfolk project",
    "*Instruments*",
    "FluidR3, by Frank Wen and Toby Smithe",
    "Thank you for playing.",
  },
}
