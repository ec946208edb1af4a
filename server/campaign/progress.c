// progress.c: changes to a party's progress, each within its limits.
#include "server/campaign/progress.h"

#include "server/campaign/hero.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

#define NEW_GAME_PLUS_FLAG "new_game_plus"

void progress_free(progress *p) {
    free(p->heroes);
    free(p->bag.all);
    free(p->flags.all);
    free(p->journal.all);
    free(p->objects);
    free(p->exits);
    *p = (progress){0};
}

void slots_free(slots *s) {
    for (int i = 0; i < ALL_SLOTS; i++) progress_free(&s->all[i]);
}

static tallies tallies_copy(const tallies *from) {
    tallies copy = {0};
    for (int i = 0; i < from->count; i++) *APPEND(copy.all, copy.count) = from->all[i];
    return copy;
}

void progress_copy(progress *to, const progress *from) {
    progress copy = {.bag = tallies_copy(&from->bag),
                     .flags = tallies_copy(&from->flags),
                     .journal = tallies_copy(&from->journal),
                     .gold = from->gold,
                     .story = from->story,
                     .battles_won = from->battles_won,
                     .play_seconds = from->play_seconds};
    for (int i = 0; i < from->hero_count; i++) *APPEND(copy.heroes, copy.hero_count) = from->heroes[i];
    for (int i = 0; i < from->object_count; i++) *APPEND(copy.objects, copy.object_count) = from->objects[i];
    for (int i = 0; i < from->exit_count; i++) *APPEND(copy.exits, copy.exit_count) = from->exits[i];
    progress_free(to);
    *to = copy;
}

static void put_hero(hero_state *h, const adventure *a, destination where) {
    TEXT_COPY(h->map, a->places[where.place].id);
    h->stance = where.stance;
}

void progress_put_heroes(progress *p, const adventure *a, destination where) {
    for (int i = 0; i < p->hero_count; i++)
        if (adventure_hero(a, p->heroes[i].id) != NONE) put_hero(&p->heroes[i], a, where);
}

progress progress_begin(const adventure *a, dice *d) {
    progress p = {.gold = a->start_gold};
    for (int i = 0; i < a->start_item_count; i++) progress_add_items(&p, a->items[a->start_items[i]].use.id, 1);
    progress_settle(&p, a);
    progress_put_heroes(&p, a, a->starts[dice_below(d, a->start_count)]);
    return p;
}

progress progress_begin_again(const progress *before, const adventure *a, dice *d) {
    progress p = {.bag = tallies_copy(&before->bag), .gold = before->gold, .battles_won = before->battles_won};
    for (int i = 0; i < before->hero_count; i++) *APPEND(p.heroes, p.hero_count) = before->heroes[i];
    progress_set_flag(&p, NEW_GAME_PLUS_FLAG, min_int(tally_get(&before->flags, NEW_GAME_PLUS_FLAG), STAT_MAX) + 1);
    progress_settle(&p, a);
    progress_rest(&p, a);
    progress_put_heroes(&p, a, a->starts[dice_below(d, a->start_count)]);
    return p;
}

static void recruit(progress *p, const hero_def *def, const adventure *a) {
    hero_state *h = APPEND(p->heroes, p->hero_count);
    TEXT_COPY(h->id, def->id);
    h->profession = NONE;
    for (int slot = 0; slot < GEAR_SLOTS; slot++)
        if (def->gear[slot] != NONE) TEXT_COPY(h->gear[slot], a->items[def->gear[slot]].use.id);
    const hero_state *first = progress_first_hero(p, a); // One whom a new version adds is not left behind.
    h->xp = first->xp;
    h->tech_points = first->tech_points;
    h->vitals = hero_full_vitals(h, a);
}

static bool is_somewhere(const adventure *a, const char *map_id, point at) {
    int where = adventure_place(a, map_id);
    return where != NONE && motion_fits(&a->places[where].map->ground, at);
}

static void settle_object(progress *p, const object_def *def, const adventure *a) {
    object_state *o = progress_object(p, def->id);
    if (!o) {
        o = APPEND(p->objects, p->object_count);
        *o = (object_state){.mode = def->mode, .place = def->hidden ? OBJECT_NOWHERE : OBJECT_AT_HOME};
        TEXT_COPY(o->id, def->id);
    }
    bool is_lost = o->place == OBJECT_DROPPED && !is_somewhere(a, o->map, o->at);
    if (is_lost || (!def->portable && o->place != OBJECT_NOWHERE)) o->place = OBJECT_AT_HOME;
}

static void settle_hero(hero_state *h, const adventure *a) {
    hero_fit_vitals(h, a);
    if (!is_somewhere(a, h->map, h->stance.at)) put_hero(h, a, a->starts[0]);
}

// A party is all in one area, even when its maps have been changed under it.
static void keep_together(progress *p, const adventure *a) {
    const hero_state *first = progress_first_hero(p, a);
    if (!first) return;
    destination lead = {adventure_place(a, first->map), first->stance};
    for (hero_state *h = p->heroes; h < END_OF(p->heroes, p->hero_count); h++)
        if (adventure_hero(a, h->id) != NONE &&
            strcmp(a->places[adventure_place(a, h->map)].area, a->places[lead.place].area) != 0)
            put_hero(h, a, lead);
}

void progress_settle(progress *p, const adventure *a) {
    for (int i = 0; i < a->hero_count; i++)
        if (FIND(p->heroes, p->hero_count, a->heroes[i].id) == NONE) recruit(p, &a->heroes[i], a);
    for (int i = 0; i < p->hero_count; i++)
        if (adventure_hero(a, p->heroes[i].id) != NONE) settle_hero(&p->heroes[i], a);
    keep_together(p, a);
    for (int i = 0; i < a->object_count; i++) settle_object(p, &a->objects[i], a);
}

int32_t tally_get(const tallies *t, const char *id) {
    const tally *found = FIND_ELEMENT(t->all, t->count, id);
    return found ? found->count : 0;
}

static bool tally_set(tallies *t, const char *id, int32_t count, int limit) {
    tally *found = FIND_ELEMENT(t->all, t->count, id);
    if (!found) {
        if (count == 0) return true;
        if (t->count == limit) return false;
        found = APPEND(t->all, t->count);
        TEXT_COPY(found->id, id);
    }
    found->count = count;
    if (count == 0) memmove(found, found + 1, (size_t)(t->all + --t->count - found) * sizeof *found);
    return true;
}

bool progress_note_event(progress *p, const char *event) {
    return tally_set(&p->journal, event, 1, PROGRESS_MAX_STATES);
}

bool progress_meets(const progress *p, const condition *c) {
    return (!c->when[0] || tally_get(&p->flags, c->when)) && (!c->unless[0] || !tally_get(&p->flags, c->unless));
}

object_state *progress_object(const progress *p, const char *id) {
    return FIND_ELEMENT(p->objects, p->object_count, id);
}

bool progress_exit(const progress *p, const adventure *a, const exit_def *way, destination *to) {
    *to = way->to;
    int index = way->id[0] ? FIND(p->exits, p->exit_count, way->id) : NONE;
    if (index == NONE) return way->open;
    const exit_state *changed = &p->exits[index];
    int where = adventure_place(a, changed->map);
    int arrival =
        where == NONE ? NONE : FIND(a->places[where].arrivals, a->places[where].arrival_count, changed->arrival);
    if (arrival != NONE) *to = (destination){where, a->places[where].arrivals[arrival].stance};
    return changed->open;
}

bool progress_set_flag(progress *p, const char *flag, int32_t value) {
    return tally_set(&p->flags, flag, value, PROGRESS_MAX_FLAGS);
}

bool progress_add_items(progress *p, const char *item, int32_t count) {
    int32_t total = tally_get(&p->bag, item) + count;
    return total >= 0 && total <= STACK_MAX_ITEMS && tally_set(&p->bag, item, total, BAG_MAX_STACKS);
}

bool progress_add_gold(progress *p, int32_t gold) {
    if (p->gold + gold < 0) return false;
    p->gold = min_int(p->gold + gold, GOLD_MAX);
    return true;
}

void progress_rest(progress *p, const adventure *a) {
    for (hero_state *h = p->heroes; h < END_OF(p->heroes, p->hero_count); h++) {
        if (adventure_hero(a, h->id) == NONE) continue;
        h->vitals = hero_full_vitals(h, a);
        hero_keep_statuses(h, a, 0);
    }
}

const hero_state *progress_first_hero(const progress *p, const adventure *a) {
    for (int i = 0; i < p->hero_count; i++)
        if (adventure_hero(a, p->heroes[i].id) != NONE) return &p->heroes[i];
    return NULL;
}
