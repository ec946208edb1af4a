// harm.c: damage on the field, and showing it.
#include "server/field/harm.h"

#include "server/campaign/effects.h"
#include "shared/base/number.h"

void harm_hero(party *p, seat *s, blow b, int status) {
    const adventure *a = p->adventure;
    hero_state *hero = seat_hero(p, s);
    int32_t hp = min_int(b.hp, hero->vitals.hp - 1);
    hero->vitals.hp -= hp;
    party_cue_on_map(p, s->where, (cue_message){b.missed ? CUE_MISS : CUE_DAMAGE, .actor = s->actor.id, .amount = hp});
    p->sheets_are_due = true;
    defences wards = hero_defences(hero, a);
    if (status == NONE || status_is_resisted(&p->dice, a, status, &s->profile, &wards)) return;
    hero_keep_statuses(hero, a, hero_statuses(hero, a) | 1 << status);
    party_cue_on_map(p, s->where,
                     (cue_message){CUE_WORD, .actor = s->actor.id, .words = text_of(a->statuses[status].shown.label)});
}
