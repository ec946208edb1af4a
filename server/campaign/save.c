// save.c: the fields of a saved campaign, listed once for both directions.
#include "server/campaign/save.h"

#include <assert.h>

#include "protocol/codec/coder.h"
#include "shared/base/memory.h"

// Like code_has_element, for a list that grows as it is read.
static bool has_element(coder *list, int index, int count, int limit) {
    return code_has_element(list, index, &count, limit);
}

static void code_member(coder *list, member *m) {
    coder c = code_open(list);
    code_binary(&c, m->key.bytes, KEY_BYTES);
    CODE_STRING(&c, m->name);
    code_require(&c, text_is_name(m->name));
    CODE_STRING(&c, m->hero);
    code_close(list, &c);
}

static void code_roll(coder *outer, roll *r) {
    coder c = code_open(outer);
    CODE_STRING(&c, r->name);
    code_binary(&c, r->code, PARTY_CODE_BYTES);
    r->open = code_bool(&c, r->open);
    coder list = code_open(&c);
    for (int i = 0; has_element(&list, i, r->member_count, PARTY_MAX_MEMBERS); i++)
        code_member(&list, coder_is_reading(&list) ? APPEND(r->members, r->member_count) : &r->members[i]);
    code_close(&c, &list);
    code_require(&c, text_is_name(r->name) && r->member_count > 0);
    code_close(outer, &c);
}

static void code_hero(coder *list, hero_state *h) {
    coder c = code_open(list);
    CODE_STRING(&c, h->id);
    h->xp = code_int(&c, h->xp, 0, STAT_MAX);
    h->tech_points = code_int(&c, h->tech_points, 0, STAT_MAX);
    h->vitals.hp = code_int(&c, h->vitals.hp, 0, STAT_MAX);
    h->vitals.mp = code_int(&c, h->vitals.mp, 0, STAT_MAX);
    CODE_STRING(&c, h->weapon);
    CODE_STRING(&c, h->armour);
    CODE_STRING(&c, h->map);
    h->stance.at.x = code_int(&c, h->stance.at.x, 0, MAP_MAX_UNITS);
    h->stance.at.y = code_int(&c, h->stance.at.y, 0, MAP_MAX_UNITS);
    h->stance.facing = code_int(&c, h->stance.facing, 0, FACING_COUNT - 1);
    code_close(list, &c);
}

static void code_tallies(coder *outer, tallies *t, int limit, int32_t low, int32_t high) {
    coder list = code_open(outer);
    for (int i = 0; has_element(&list, i, t->count, limit); i++) {
        tally *one = coder_is_reading(&list) ? APPEND(t->all, t->count) : &t->all[i];
        coder c = code_open(&list);
        CODE_STRING(&c, one->id);
        one->count = code_int(&c, one->count, low, high);
        code_close(&list, &c);
    }
    code_close(outer, &list);
}

static void code_progress(coder *outer, progress *p) {
    coder c = code_open(outer);
    coder list = code_open(&c);
    for (int i = 0; has_element(&list, i, p->hero_count, PROGRESS_MAX_HEROES); i++)
        code_hero(&list, coder_is_reading(&list) ? APPEND(p->heroes, p->hero_count) : &p->heroes[i]);
    code_close(&c, &list);
    code_tallies(&c, &p->bag, BAG_MAX_STACKS, 1, STACK_MAX_ITEMS);
    code_tallies(&c, &p->flags, PROGRESS_MAX_FLAGS, INT32_MIN, INT32_MAX);
    p->gold = code_int(&c, p->gold, 0, GOLD_MAX);
    p->story = code_int(&c, p->story, 0, INT32_MAX);
    p->battles_won = code_int(&c, p->battles_won, 0, GOLD_MAX);
    code_close(outer, &c);
}

// No struct packs to more than twice its size.
static size_t size_bound(const roll *r, const progress *p) {
    return 2 * (ID_BYTES + sizeof *r + sizeof *p + r->member_count * sizeof(member) +
                p->hero_count * sizeof(hero_state) + (p->bag.count + p->flags.count) * sizeof(tally));
}

void save_encode(const adventure *a, const roll *r, const progress *p, buffer *out) {
    out->capacity = size_bound(r, p);
    out->data = memory_resize(out->data, out->capacity, 1);
    writer w = writer_over(out->data, out->capacity);
    roll same_roll = *r; // Coders assign each field to itself.
    progress same_progress = *p;
    write_open(&w);
    write_int(&w, SAVE_FORMAT);
    write_string(&w, a->id);
    write_int(&w, a->version);
    code_roll(&(coder){.out = &w}, &same_roll);
    code_progress(&(coder){.out = &w}, &same_progress);
    write_close(&w);
    assert(!w.overflowed);
    out->size = w.size;
}

static save_verdict read_campaign(coder *c, const adventure *a, roll *r, progress *p, error *err) {
    int32_t format = read_int(&c->in, 1, INT32_MAX);
    if (format > SAVE_FORMAT) {
        error_set(err, "it was saved in format %d by a newer Whenfolk; this one reads up to %d", format, SAVE_FORMAT);
        return SAVE_TOO_NEW;
    }
    char adventure_id[ID_BYTES];
    CODE_STRING(c, adventure_id);
    read_int(&c->in, 1, INT32_MAX); // The adventure's version: any opens.
    if (reader_ok(&c->in) && strcmp(adventure_id, a->id) != 0) {
        error_set(err, "it belongs to the adventure '%s', not '%s'", adventure_id, a->id);
        return SAVE_OTHER_ADVENTURE;
    }
    code_roll(c, r);
    code_progress(c, p);
    if (reader_ok(&c->in)) progress_settle(p, a);
    if (reader_ok(&c->in) && p->hero_count <= PROGRESS_MAX_HEROES) return SAVE_OK;
    error_set(err, "its record is damaged");
    return SAVE_DAMAGED;
}

save_verdict save_decode(unpacker *u, bytes body, const adventure *a, roll *r, progress *p, error *err) {
    save_verdict verdict = read_campaign(&(coder){.in = reader_open(u, body)}, a, r, p, err);
    if (verdict != SAVE_OK) {
        roll_free(r);
        progress_free(p);
    }
    return verdict;
}
