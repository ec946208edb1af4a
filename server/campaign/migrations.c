// migrations.c: one step for each format but the last. The fields that a step's format lacks have been left zero.
#include "server/campaign/migrations.h"

static void keep_professions(progress *p) {
    for (int i = 0; i < p->hero_count; i++) p->heroes[i].profession = NONE;
}

// Format 2 lets players shape heroes. Whoever holds one is taken to have been the first.
static void from_format_1(saved_game *game) {
    keep_professions(&game->progress);
    for (int i = 0; i < ALL_SLOTS; i++) keep_professions(&game->slots.all[i]);
    for (int i = 0; i < game->roll.member_count; i++)
        if (game->roll.members[i].hero[0]) roll_claim(&game->roll, i, game->roll.members[i].hero);
}

void save_migrate(saved_game *game, int from_format) {
    static void (*const steps[])(saved_game *) = {[1] = from_format_1};
    _Static_assert(sizeof steps / sizeof *steps == SAVE_FORMAT, "a new format needs a step from the one before");
    for (int format = from_format; format < SAVE_FORMAT; format++) steps[format](game);
}
