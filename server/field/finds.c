// finds.c: a cache gives its contents once, and a trap goes off once, unless the party's skill decides otherwise.
#include "server/field/finds.h"

#include "server/campaign/changes.h"
#include "server/field/actor.h"
#include "server/field/harm.h"
#include "shared/base/memory.h"

enum { SPOTTING_UNITS = PIXELS(64), SPRINGING_UNITS = PIXELS(16) };

static void spend(party *p, const instance *in, extra *find) {
    char flag[SCOPED_ID_BYTES];
    scoped_id(flag, in->place->id, find->resident->id);
    if (!find->resident->renews) progress_set_flag(&p->progress, flag, 1);
    find->spent = p->story_moved = p->wants_save = true;
}

static void tell_of(party *p, const char *sentence, const seat *s) {
    text words = text_of(sentence);
    text_add_hero(&words, seat_hero(p, s), p->adventure);
    party_notify(p, NOTICE_NEWS, words);
}

static const char *failure_at(int which) {
    switch (which) {
    case SKILL_LOCKS: return MESSAGE_ID("{1} cannot pick the lock. Try again on another visit.");
    case SKILL_HERBS: return MESSAGE_ID("{1} finds only weeds. Try again on another visit.");
    case SKILL_HUNTING: return MESSAGE_ID("{1} lets the game get away. Try again on another visit.");
    default: return MESSAGE_ID("{1} has no luck. Try again on another visit.");
    }
}

static void tell_contents(party *p, const changes *contents) {
    const adventure *a = p->adventure;
    for (const change *c = contents->all; c < END_OF(contents->all, contents->count); c++) {
        text words =
            text_of(c->kind == CHANGE_GOLD ? MESSAGE_ID("Found: *{1} gold*.") : MESSAGE_ID("Found: *{2}* x{1}."));
        text_add_number(&words, c->amount);
        if (c->kind == CHANGE_ITEMS) text_add_message(&words, a->items[adventure_item(a, c->id)].use.label);
        party_notify(p, NOTICE_NEWS, words);
    }
}

// It takes one check a visit, by whoever on the map is best at it.
static bool is_within_reach(party *p, const seat *s, extra *cache) {
    const resident *def = cache->resident;
    if (def->skill == NONE) return true;
    const seat *best = party_best_at(p, def->skill, s->where);
    if (!cache->tried)
        cache->yields = dice_check(&p->dice, rules_skill_percent(&best->profile, def->skill, def->bonus));
    text words = text_of(failure_at(def->skill));
    text_add_hero(&words, seat_hero(p, best), p->adventure);
    if (!cache->yields) player_notify(s->holder, NOTICE_TROUBLE, words);
    cache->tried = true;
    return cache->yields;
}

void finds_open_cache(party *p, const seat *s, extra *cache) {
    const resident *def = cache->resident;
    if (cache->spent || !is_within_reach(p, s, cache)) return;
    if (!changes_apply(&def->contents, p->adventure, &p->progress)) {
        player_notify(s->holder, NOTICE_TROUBLE, text_of(MESSAGE_ID("The bag has no room.")));
        return;
    }
    spend(p, s->where, cache);
    party_send_bag(p);
    party_show_on_map(p, s->where, CUE_SOUND, def->solid ? "chest" : "herb", &cache->actor);
    tell_contents(p, &def->contents);
}

static void look_for(party *p, const seat *s, extra *trap) {
    const seat *best = party_best_at(p, SKILL_TRAPS, s->where);
    trap->tried = true;
    if (!dice_check(&p->dice, rules_skill_percent(&best->profile, SKILL_TRAPS, trap->resident->bonus))) return;
    spend(p, s->where, trap);
    party_show_on_map(p, s->where, CUE_EFFECT, "surprise", &best->actor);
    party_show_on_map(p, s->where, CUE_SOUND, "lever", &trap->actor);
    tell_of(p, MESSAGE_ID("{1} spots a *trap*, and jams it."), best);
}

static void spring(party *p, seat *s, extra *trap) {
    spend(p, s->where, trap);
    party_show_on_map(p, s->where, CUE_SOUND, "trap", &trap->actor);
    harm_hero(p, s, (blow){.hp = trap->resident->points * HP_PER_POINT}, trap->resident->status);
    tell_of(p, MESSAGE_ID("{1} steps on a *trap*!"), s);
}

void finds_note_step(party *p, seat *s) {
    if (!s->where->has_traps) return;
    point at = actor_position(&s->actor, p->clock);
    for (extra *e = s->where->extras; e < END_OF(s->where->extras, s->where->place->resident_count); e++) {
        if (e->resident->kind != RESIDENT_TRAP || e->spent || e->gone) continue;
        if (!e->tried && point_is_within(at, e->resident->stance.at, SPOTTING_UNITS)) look_for(p, s, e);
        if (!e->spent && point_is_within(at, e->resident->stance.at, SPRINGING_UNITS)) spring(p, s, e);
    }
}
