// prefetch.c: asks for the memory of the campaigns that tick next. Thousands of players do not fit the processor's
// cache, and a tick would spend most of its time waiting for one piece after another. Each stage reads only what the
// stage before has asked for.
#include "server/core/world.h"

#include "server/field/instance.h"
#include "shared/base/memory.h"

static void fetch_party(const campaign *c) {
    memory_prefetch(c->party, offsetof(party, trail));
    memory_prefetch(c->mail.letters, c->mail.count * sizeof(letter));
    memory_prefetch(c->roll.members, c->roll.member_count * sizeof(member));
}

static void fetch_players(const campaign *c) {
    const party *p = c->party;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) memory_prefetch(p->present[i], sizeof(peer));
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) {
        memory_prefetch(s->where, sizeof *s->where);
        memory_prefetch(&seat_hero(p, s)->vitals, sizeof(vitals));
    }
}

static void fetch_the_rest(const campaign *c) {
    const party *p = c->party;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++) {
        if (!p->present[i]) continue;
        session_prefetch(p->present[i]->session);
        ledger_prefetch(&((const peer *)p->present[i])->sent);
    }
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        if (party_is_first_on_its_map(p, s)) memory_prefetch(s->where->extras, s->where->extra_count * sizeof(extra));
}

void prefetch_before(const campaign_list *list, int index) {
    if (index >= 4) memory_prefetch(list->all[index - 4], sizeof(campaign));
    if (index >= 3) fetch_party(list->all[index - 3]);
    if (index >= 2) fetch_players(list->all[index - 2]);
    if (index >= 1) fetch_the_rest(list->all[index - 1]);
}
