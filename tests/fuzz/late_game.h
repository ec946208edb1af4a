// late_game.h: what the targets that run a party share: a way to the end of the game, and a check on what it shows.
#pragma once

#include "protocol/game/snapshot.h"
#include "server/campaign/progress.h"
#include "tests/fuzz/steps.h"

// Every hero, tech and item, with this much experience and gold.
static inline void endow(progress *p, const adventure *a, int32_t amount) {
    p->gold = amount;
    for (int i = 0; i < a->hero_count; i++)
        if (a->heroes[i].joins[0]) progress_set_flag(p, a->heroes[i].joins, 1);
    for (int i = 0; i < a->item_count; i++)
        if (!a->items[i].is_natural) progress_add_items(p, a->items[i].use.id, 3);
    for (hero_state *h = p->heroes; h < p->heroes + p->hero_count; h++) {
        h->xp = h->spent_xp > amount ? h->spent_xp : amount;
        h->tech_points = STAT_MAX;
    }
    progress_rest(p, a);
}

// A client would end the session over any field that is out of its range.
static inline void require_readable(const snapshot *s) {
    REQUIRE(s->count <= SNAPSHOT_MAX_RECORDS);
    for (int i = 0; i < s->count; i++) {
        for (int field = 0; field < RECORD_FIELDS; field++) {
            field_range allowed = record_field_range(s->records[i].id, field);
            REQUIRE(s->records[i].field[field] >= allowed.low && s->records[i].field[field] <= allowed.high);
        }
    }
}
