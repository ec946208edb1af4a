include "present_rooms"
include "past_rooms"
include "ash_rooms"
include "midnight_rooms"
