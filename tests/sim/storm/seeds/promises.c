// promises.c: whenever a party is told "Saved", the store must hold its game already, and the next load must bring it.
#include "tests/sim/storm/seeds/storm.h"

static uint64_t digest_tallies(uint64_t digest, const tallies *t) {
    for (const tally *one = t->all; one < t->all + t->count; one++)
        digest = digest_number(digest_bytes(digest, one->id, strlen(one->id)), one->count);
    return digest;
}

// Where heroes stand and their HP are left out: neither calls for a save.
static uint64_t digest_progress(uint64_t digest, const progress *p) {
    if (p->hero_count == 0) return digest;
    digest = digest_bytes(digest, (int32_t[]){p->gold, p->story, p->battles_won}, 3 * sizeof(int32_t));
    digest = digest_tallies(digest_tallies(digest_tallies(digest, &p->bag), &p->flags), &p->journal);
    for (const hero_state *h = p->heroes; h < p->heroes + p->hero_count; h++) {
        uint64_t hero = digest_number(digest_bytes(h->xp, h->id, strlen(h->id)), h->tech_points);
        for (int slot = 0; slot < GEAR_SLOTS; slot++) hero = digest_bytes(hero, h->gear[slot], strlen(h->gear[slot]));
        digest += hero;
    }
    return digest;
}

static uint64_t holdings_of(const progress *p, const slots *kept) {
    uint64_t digest = digest_progress(0, p);
    for (int i = 0; i < ALL_SLOTS; i++) digest = digest_progress(digest_number(digest, i), &kept->all[i]);
    return digest;
}

static promise *promise_to(storm *s, const party *p) {
    int index = 0;
    while (strcmp(storm_party_name(index), p->roll->name) != 0) index++;
    return &s->promises[index];
}

static const shelved *record_of(const storm *s, const party *p) {
    char id[FOLDED_NAME_BYTES];
    text_fold_name(p->roll->name, id);
    return shelf_find(&s->rig->shelf, STORED_CAMPAIGN, id);
}

void promises_note(storm *s, party *p) {
    const shelved *stored = record_of(s, p);
    if (!stored) storm_fail(s, "save: %s is reported saved, and the store has no record of it", p->roll->name);
    unpacker *u = unpacker_create();
    saved_game game;
    error err;
    if (save_decode(u, buffer_bytes(&stored->body), p->adventure, &game, &err) != SAVE_OK)
        storm_fail(s, "save: the record of %s does not open: %s", p->roll->name, err.message);
    uint64_t holdings = holdings_of(party_settled_progress(p), &p->slots);
    if (holdings != holdings_of(&game.progress, &game.slots) || game.roll.member_count != p->roll->member_count)
        storm_fail(s, "save: %s is reported saved, and a crash now would lose something", p->roll->name);
    *promise_to(s, p) = (promise){stored->job.revision, holdings, holdings};
    s->report.counts[COUNT_PROMISES]++;
    saved_game_free(&game);
    unpacker_destroy(u);
}

// A later revision may have been committed without a word.
void promises_check_load(storm *s, const party *p) {
    promise *made = promise_to(s, p);
    made->stored = holdings_of(&p->progress, &p->slots);
    const shelved *stored = record_of(s, p);
    if (made->revision == 0 || (stored && stored->job.revision > made->revision)) return;
    if (made->stored != made->holdings)
        storm_fail(s, "save: %s came back without what was reported saved", p->roll->name);
    s->report.counts[COUNT_RELOADS]++;
}

// Otherwise "Saved" would stand on the screen over a change that no save is coming for.
void promises_check_rest(storm *s, const campaign *c) {
    const party *p = c->party;
    if (!p->wants_save && !c->saving && holdings_of(party_settled_progress(p), &p->slots) != promise_to(s, p)->stored)
        storm_fail(s, "save: %s has changed, and no save is due", p->roll->name);
}
