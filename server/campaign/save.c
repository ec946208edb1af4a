// save.c: the fields of a saved campaign, listed once for both directions.
#include "server/campaign/save.h"

#include <assert.h>

#include "protocol/codec/coder.h"
#include "server/campaign/migrations.h"
#include "shared/base/memory.h"

// A list in an array that grows as it is read.
#define CODE_LIST(outer, array, count, limit, code_element)                                                            \
    do {                                                                                                               \
        coder list = code_open(outer);                                                                                 \
        for (int i = 0, length = (count); code_has_element(&list, i, &length, (limit)); i++)                           \
            (code_element)(&list, coder_is_reading(&list) ? APPEND(array, count) : &(array)[i]);                       \
        code_close((outer), &list);                                                                                    \
    } while (false)

// Each format only adds fields to the ends of arrays. A record of an older one is read as far as it goes, and then
// brought up to date by the migrations from its format on.
static bool has_format(const coder *c, int format) { return c->format >= format; }

static void code_member(coder *list, member *m) {
    coder c = code_open(list);
    code_binary(&c, m->key.bytes, KEY_BYTES);
    CODE_STRING(&c, m->name);
    code_require(&c, text_is_name(m->name));
    CODE_STRING(&c, m->hero);
    m->events_seen = code_int(&c, m->events_seen, 0, PROGRESS_MAX_STATES);
    if (has_format(&c, 2)) m->pace = code_int(&c, m->pace, WISH_UNSAID, WISH_WAIT);
    code_close(list, &c);
}

static void code_claim(coder *list, claim *made) {
    coder c = code_open(list);
    CODE_STRING(&c, made->hero);
    made->member = code_int(&c, made->member, 0, PARTY_MAX_MEMBERS - 1);
    code_close(list, &c);
}

static void code_roll(coder *outer, roll *r) {
    coder c = code_open(outer);
    CODE_STRING(&c, r->name);
    code_binary(&c, r->code, PARTY_CODE_BYTES);
    r->open = code_bool(&c, r->open);
    CODE_LIST(&c, r->members, r->member_count, PARTY_MAX_MEMBERS, code_member);
    r->waits_for_all = code_bool(&c, r->waits_for_all);
    r->auto_followers = code_bool(&c, r->auto_followers);
    r->play_seconds = code_int(&c, r->play_seconds, 0, INT32_MAX);
    if (has_format(&c, 2)) {
        r->battle_speed = code_int(&c, r->battle_speed, 0, BATTLE_SPEEDS);
        CODE_LIST(&c, r->claims, r->claim_count, ROLL_MAX_CLAIMS, code_claim);
    }
    code_require(&c, text_is_name(r->name) && r->member_count > 0);
    code_close(outer, &c);
}

static void code_growth(coder *c, hero_state *h) {
    CODE_STRING(c, h->gear[GEAR_SHIELD]);
    CODE_STRING(c, h->gear[GEAR_RING]);
    CODE_STRING(c, h->name);
    code_require(c, !h->name[0] || text_is_name(h->name));
    h->profession = code_int(c, h->profession, NONE, PROFESSIONS - 1);
    h->spent_xp = code_int(c, h->spent_xp, 0, h->xp);
    code_numbers(c, h->rolled.all, ROLLED_CHARACTERISTICS, 0, CHARACTERISTIC_MAX);
    code_numbers(c, h->trained, SKILLS, 0, SKILL_MAX);
    for (int i = 0; i < HERO_MAX_AILMENTS; i++) CODE_STRING(c, h->ailments[i]);
}

static void code_hero(coder *list, hero_state *h) {
    coder c = code_open(list);
    CODE_STRING(&c, h->id);
    h->xp = code_int(&c, h->xp, 0, STAT_MAX);
    h->tech_points = code_int(&c, h->tech_points, 0, STAT_MAX);
    h->vitals.hp = code_int(&c, h->vitals.hp, 0, STAT_MAX);
    h->vitals.mp = code_int(&c, h->vitals.mp, 0, STAT_MAX);
    CODE_STRING(&c, h->gear[GEAR_WEAPON]);
    CODE_STRING(&c, h->gear[GEAR_ARMOUR]);
    CODE_STRING(&c, h->map);
    h->stance.at.x = code_int(&c, h->stance.at.x, 0, MAP_MAX_UNITS);
    h->stance.at.y = code_int(&c, h->stance.at.y, 0, MAP_MAX_UNITS);
    h->stance.facing = code_int(&c, h->stance.facing, 0, FACING_COUNT - 1);
    if (has_format(&c, 2)) code_growth(&c, h);
    code_close(list, &c);
}

static void code_object(coder *list, object_state *o) {
    coder c = code_open(list);
    CODE_STRING(&c, o->id);
    o->mode = code_int(&c, o->mode, 0, OBJECT_MODES - 1);
    o->place = code_int(&c, o->place, OBJECT_NOWHERE, OBJECT_DROPPED);
    if (o->place == OBJECT_DROPPED) {
        CODE_STRING(&c, o->map);
        o->at.x = code_int(&c, o->at.x, 0, MAP_MAX_UNITS);
        o->at.y = code_int(&c, o->at.y, 0, MAP_MAX_UNITS);
    }
    code_close(list, &c);
}

static void code_exit(coder *list, exit_state *way) {
    coder c = code_open(list);
    CODE_STRING(&c, way->id);
    way->open = code_bool(&c, way->open);
    CODE_STRING(&c, way->map);
    CODE_STRING(&c, way->arrival);
    code_close(list, &c);
}

static void code_tally(coder *list, tally *t) {
    coder c = code_open(list);
    CODE_STRING(&c, t->id);
    t->count = code_int(&c, t->count, INT32_MIN, INT32_MAX);
    code_close(list, &c);
}

static void code_stack(coder *list, tally *t) {
    code_tally(list, t);
    code_require(list, t->count >= 1 && t->count <= STACK_MAX_ITEMS);
}

static void code_progress(coder *outer, progress *p) {
    coder c = code_open(outer);
    CODE_LIST(&c, p->heroes, p->hero_count, PROGRESS_MAX_HEROES, code_hero);
    CODE_LIST(&c, p->bag.all, p->bag.count, BAG_MAX_STACKS, code_stack);
    CODE_LIST(&c, p->flags.all, p->flags.count, PROGRESS_MAX_FLAGS, code_tally);
    p->gold = code_int(&c, p->gold, 0, GOLD_MAX);
    p->story = code_int(&c, p->story, 0, INT32_MAX);
    p->battles_won = code_int(&c, p->battles_won, 0, GOLD_MAX);
    CODE_LIST(&c, p->journal.all, p->journal.count, PROGRESS_MAX_STATES, code_tally);
    CODE_LIST(&c, p->objects, p->object_count, PROGRESS_MAX_STATES, code_object);
    CODE_LIST(&c, p->exits, p->exit_count, PROGRESS_MAX_STATES, code_exit);
    p->play_seconds = code_int(&c, p->play_seconds, 0, INT32_MAX);
    code_close(outer, &c);
}

static void code_slots(coder *outer, slots *s) {
    coder list = code_open(outer);
    for (int i = 0; i < ALL_SLOTS; i++) code_progress(&list, &s->all[i]);
    code_close(outer, &list);
}

// No struct packs to more than twice its size.
static size_t size_bound(const progress *p) {
    return 2 *
           (sizeof *p + p->hero_count * sizeof(hero_state) + p->object_count * sizeof(object_state) +
            p->exit_count * sizeof(exit_state) + (p->bag.count + p->flags.count + p->journal.count) * sizeof(tally));
}

void save_encode(const adventure *a, const roll *r, const progress *p, const slots *kept, buffer *out) {
    saved_game same = {.roll = *r, .progress = *p}; // Coders assign each field to itself.
    if (kept) same.slots = *kept;
    out->capacity =
        2 * (ID_BYTES + sizeof *r + r->member_count * sizeof(member) + r->claim_count * sizeof(claim)) + size_bound(p);
    for (int i = 0; i < ALL_SLOTS; i++) out->capacity += size_bound(&same.slots.all[i]);
    out->data = memory_resize(out->data, out->capacity, 1);
    writer w = writer_over(out->data, out->capacity);
    coder c = {.out = &w, .format = SAVE_FORMAT};
    write_open(&w);
    write_int(&w, SAVE_FORMAT);
    write_string(&w, a->id);
    write_int(&w, a->version);
    code_roll(&c, &same.roll);
    code_progress(&c, &same.progress);
    code_slots(&c, &same.slots);
    write_close(&w);
    assert(!w.overflowed);
    out->size = w.size;
}

void saved_game_free(saved_game *game) {
    roll_free(&game->roll);
    progress_free(&game->progress);
    slots_free(&game->slots);
}

// False if what the adventure adds takes it past what could be read again.
static bool settle(progress *p, const adventure *a) {
    progress_settle(p, a);
    return p->hero_count <= PROGRESS_MAX_HEROES && p->object_count <= PROGRESS_MAX_STATES;
}

// With no adventure, it is read as any adventure's and left unsettled.
static save_verdict read_game(coder *c, const adventure *a, saved_game *out, error *err) {
    int32_t format = read_int(&c->in, 1, INT32_MAX);
    if (format > SAVE_FORMAT) {
        error_set(err, "it was saved in format %d by a newer Whenfolk; this one reads up to %d", format, SAVE_FORMAT);
        return SAVE_TOO_NEW;
    }
    c->format = format;
    char adventure_id[ID_BYTES];
    CODE_STRING(c, adventure_id);
    read_int(&c->in, 1, INT32_MAX); // The adventure's version: any opens.
    if (a && reader_ok(&c->in) && strcmp(adventure_id, a->id) != 0) {
        error_set(err, "it belongs to the adventure '%s', not '%s'", adventure_id, a->id);
        return SAVE_OTHER_ADVENTURE;
    }
    code_roll(c, &out->roll);
    code_progress(c, &out->progress);
    code_slots(c, &out->slots);
    if (!a && reader_ok(&c->in)) return SAVE_OK;
    if (reader_ok(&c->in)) save_migrate(out, format);
    bool ok = reader_ok(&c->in) && settle(&out->progress, a);
    for (progress *slot = out->slots.all; ok && slot < out->slots.all + ALL_SLOTS; slot++)
        ok = slot->hero_count == 0 || settle(slot, a);
    if (ok) return SAVE_OK;
    error_set(err, "its record is damaged");
    return SAVE_DAMAGED;
}

save_verdict save_decode(unpacker *u, bytes body, const adventure *a, saved_game *out, error *err) {
    *out = (saved_game){0};
    save_verdict verdict = read_game(&(coder){.in = reader_open(u, body)}, a, out, err);
    if (verdict != SAVE_OK) saved_game_free(out);
    return verdict;
}

bool save_is_damaged(unpacker *u, bytes body) {
    saved_game game;
    save_verdict verdict = save_decode(u, body, NULL, &game, &(error){0});
    saved_game_free(&game);
    return verdict == SAVE_DAMAGED;
}
