-- The story, in its order. A script adds an event to the journal with scene:journal("ID").
-- Players are shown the goal of the last one that has happened.
event "asked" {
  text = "Rosalie asked the party to find out why the fountain has run dry.",
  goal = "Follow the *Mossy Trail* east, then north to the spring.",
}
event "spring_freed" {
  text = "A boar had gone to sleep on the spring. It has found another bed.",
  goal = "The water is back. The next story is yours to write.",
}

-- An event without a goal is a side quest.
event "fire_out" { text = "The party put out a fire that somebody had left burning." }

-- A cutscene reaches an ending with scene:ending("ID"). There can be several.
ending "water" { words = "That night, Fernhollow fell asleep to the sound of water." }
