// lore.h: what a bot has seen each tech do to each kind of monster. Nobody tells a player of armour or weak points.
#pragma once

#include "client/core/client.h"

enum { LORE_FACTS = 256 };

typedef struct {
    uint32_t move; // The one in the banner.
    struct {
        uint32_t about;
        int32_t damage;
    } facts[LORE_FACTS]; // A new one may take an old one's place.
} lore;                  // All zero knows nothing.

void lore_see(lore *l, const view *v, const cue_message *cue);
int32_t lore_damage(const lore *l, const move_entry *m, const actor_view *foe, int32_t guess);
