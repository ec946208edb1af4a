// spectacle.h: a match as it is shown and heard: who stands where, and what has just happened to each well.
// spectacle.c follows the table, spectacle_draw.c draws the wells and their surroundings, and callouts.c what goes
// over them.
#pragma once

#include "client/dewdrops/stands.h"
#include "client/ui/skin.h"

// When each thing last happened to a well; 0 for never.
typedef struct {
    uint64_t ms[WELL_EVENT_KINDS];
    bool has_yet_to_burst;
    int chain, score;  // Of the latest pop ...
    board_cell popped; // ... and where it was.
} well_news;

typedef struct {
    int32_t match;               // The table's count of them.
    sitter players[TABLE_SEATS]; // Kept, so that a player who leaves does not take their well off the screen.
    stands stands;
    well_news news[TABLE_SEATS];
    int count;            // Of the countdown: 3 to 1, then 0 ...
    uint64_t count_ms;    // ... since then.
    uint64_t margin_ms;   // When margin time began, or 0.
    uint64_t watching_ms; // The last time that the player had a well in play, or when they came.
    uint64_t over_ms;     // When the match ended, or 0.
    bool is_shown;        // From the countdown until a moment after the end.
} spectacle;              // All zero has seen no match.

void spectacle_follow(spectacle *show, const ui *u, table_client *table); // Each frame. It takes the table's events.

// Left and right choose the large well of a player who has none in play. Confirm ends the winner's moment.
void spectacle_press(spectacle *show, const ui *u, const table_view *v, const press *p);

bool spectacle_is_steering(const table_view *v);            // The player has a well, and it is still in.
bool spectacle_is_beaten(const table_view *v, int seat);    // Out, or outscored when the match was cut short.
int32_t spectacle_step(const table_view *v);                // Of the well that has gone furthest.
phrase spectacle_verdict(const ui *u, const table_view *v); // Of a finished match.

void spectacle_draw(const spectacle *show, const ui *u, const table_view *v);
void callouts_draw(const spectacle *show, const ui *u, const table_view *v);
