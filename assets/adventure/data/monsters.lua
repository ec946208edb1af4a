-- A later era may use the moves of an earlier one.
include "present_monsters"
include "past_monsters"
include "ash_monsters"
