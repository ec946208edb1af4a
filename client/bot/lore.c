// lore.c: the numbers that appear over a foe belong to the move in the banner.
#include "client/bot/lore.h"

static uint32_t mix(uint32_t hash, const char *label) {
    for (; *label; label++) hash = hash * 31 + (uint8_t)*label;
    return hash;
}

void lore_see(lore *l, const view *v, const cue_message *cue) {
    if (cue->kind == CUE_BANNER) l->move = mix(0, cue->words.id);
    const actor_view *foe = cue->kind == CUE_DAMAGE && l->move ? view_actor(v, cue->actor) : NULL;
    if (!foe || !(foe->flags & ACTOR_IS_FOE)) return;
    uint32_t about = mix(l->move, foe->label);
    l->facts[about % LORE_FACTS].about = about;
    l->facts[about % LORE_FACTS].damage = cue->amount;
}

int32_t lore_damage(const lore *l, const move_entry *m, const actor_view *foe, int32_t guess) {
    uint32_t about = mix(mix(0, m->label), foe->label);
    return l->facts[about % LORE_FACTS].about == about ? l->facts[about % LORE_FACTS].damage : guess;
}
