event "sent_north" {
  text = "Old Anselme says that the Dial in the forest has woken, for the first time in a hundred years.",
  goal = "Follow the path *north* through Dialwood, to the Dial.",
}
event "amberback" {
  text = "The Amberback guarded the Dial's glade. Gaspard will be telling that story for years.",
  goal = "Touch the *Dial*.",
}
event "dial_woke" {
  text = "The Dial turned backwards, and opened on a terrace outside time.",
  goal = "Speak to the *Lamplighter*, then step on the ring to go home.",
}
event "lamplighter" {
  text = "The Lamplighter says that time leaks because the great clock of the Hourkeep has stopped.",
  goal = "Leave Tidewell by the road, and cross the vale north to the *Hourkeep*.",
}
event "keep_reached" {
  text = "The Keeper, or what is left of him, asked the party to wind his clock.",
  goal = "Open the Hourkeep's *north door*. The Keeper left its key somewhere dark.",
}
event "door_unlocked" {
  text = "The iron key opened the way to the Winding Room.",
  goal = "Clear the *stair*, and get the *winch* turning.",
}
event "gate_raised" {
  text = "The winch raised the weights, and the gate with them.",
  goal = "Climb to the *Clock Room*.",
}
event "clock_struck" {
  text = "The great clock struck one.",
  goal = "The first hour is mended. *Old Anselme* will want to hear of it.",
}
