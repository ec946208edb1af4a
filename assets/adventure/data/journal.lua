-- In the story's order.
include "present_story"
include "past_story"
include "ash_story"
include "midnight_story"
