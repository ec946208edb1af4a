// monster_data.c: the definitions of monsters, and of the phases of a boss.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

// Points, or the id of an item of this class, which may be a natural one.
static int32_t read_points(const loading *l, const form *f, const char *key, item_class class, int32_t fallback) {
    const adventure *a = l->adventure;
    if (!form_is_string(f, key)) return form_int(f, key, 0, POINTS_MAX, fallback);
    int item = DEFINITION_ONE(f, key, "item", a->items, a->item_count);
    if (item != NONE && a->items[item].figures.class == class) return a->items[item].figures.points;
    if (item != NONE || !f->notes->is_faulty)
        form_problem(f, key, "'%s' must be points, or an item of that class", key);
    return 0;
}

// Whatever is not given stays as it is in `c`.
static void read_conduct(loading *l, const form *f, conduct *c, const char *sprite) {
    const adventure *a = l->adventure;
    c->sprite = definition_asset(l, f, "sprite", ASSET_SPRITE, sprite);
    int count = DEFINITION_LIST(f, "moves", "move", a->moves, a->move_count, c->moves);
    if (count > 0) c->move_count = count;
    if (c->move_count == 0) form_fail(f, "'moves' must name at least one move");
    c->time_between_attacks = form_int(f, "time_between_attacks", 20, SECONDS(60), c->time_between_attacks);
    c->protection = read_points(l, f, "protection", ITEM_ARMOUR, c->protection);
    definition_defences(l, f, &c->defences);
}

static void read_field_move(const adventure *a, const form *f, monster_def *m) {
    m->range = PIXELS(form_int(f, "range", 0, SCREEN_HEIGHT, 0));
    m->field_move = NONE;
    for (int i = 0; m->range && i < m->conduct.move_count && m->field_move == NONE; i++)
        if (a->moves[m->conduct.moves[i]].kind == MOVE_SPELL) m->field_move = m->conduct.moves[i];
    if (m->range && m->field_move == NONE) form_fail(f, "with a 'range', one of its moves must be a spell");
}

static void read_spoils(const loading *l, const form *f, monster_def *m) {
    m->xp = form_int(f, "xp", 0, STAT_MAX, 0);
    m->tech_points = form_int(f, "tech_points", 0, STAT_MAX, 0);
    m->gold = form_int(f, "gold", 0, STAT_MAX, 0);
    m->loot = definition_item_field(l, f, "loot");
    m->loot_percent = form_int(f, "loot_percent", 0, 100, 100);
    m->pocket = definition_item_field(l, f, "pocket");
}

void define_monster(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->monsters, a->monster_count, f->id), a->monster_count, CATALOG_MAX_ENTRIES);
    monster_def m = {.label = definition_label(l, f), .profile.is = definition_characteristics(f)};
    TEXT_COPY(m.id, f->id);
    m.profile.level = form_int(f, "level", 1, LEVEL_MAX, 1);
    m.profile.weapon = read_points(l, f, "weapon", ITEM_WEAPON, REQUIRED);
    m.hp = form_int(f, "hp", 1, STAT_MAX / 2, m.profile.is.constitution * HP_PER_POINT);
    m.conduct = (conduct){.time_between_attacks = rules_time_between_attacks(m.profile.is.dexterity),
                          .defences = no_defences()};
    read_conduct(l, f, &m.conduct, f->id);
    m.girth = PIXELS(form_int(f, "girth", 0, 200, 16));
    m.attack_display_time = form_int(f, "attack_display_time", ATTACK_IMPACT_STEPS, SECONDS(5), 36);
    m.attack_sound = definition_asset(l, f, "attack_sound", ASSET_SOUND, "");
    m.attack_picture = definition_asset(l, f, "attack_picture", ASSET_SPRITE, "");
    m.flees_below_percent = form_int(f, "flees_below", 0, 100, 20);
    read_field_move(a, f, &m);
    read_spoils(l, f, &m);
    *APPEND(a->monsters, a->monster_count) = m;
}

// Written `phase "MONSTER" { ... }`, after that monster and its earlier phases.
void define_phase(loading *l, const form *f) {
    adventure *a = l->adventure;
    monster_def *m = FIND_ELEMENT(a->monsters, a->monster_count, f->id);
    if (!m) form_unknown(f, "", "monster", GUESS(f->id, a->monsters, a->monster_count));
    if (!m) form_abandon(f);
    if (m->phase_count == MONSTER_MAX_PHASES) form_fail(f, "a monster may have at most %d phases", MONSTER_MAX_PHASES);
    phase_def phase = {.conduct = m->conduct, .below_percent = 100};
    if (m->phase_count > 0) phase = m->phases[m->phase_count - 1];
    phase.below_percent = form_int(f, "below", 1, phase.below_percent - 1, REQUIRED);
    FORM_TEXT(f, "says", phase.says, "");
    read_conduct(l, f, &phase.conduct, a->names[phase.conduct.sprite]);
    phase.summon_count = DEFINITION_LIST(f, "summons", "monster", a->monsters, a->monster_count, phase.summons);
    for (int i = 0; i < phase.summon_count; i++)
        if (&a->monsters[phase.summons[i]] >= m) form_fail(f, "it can summon only monsters defined above it");
    *APPEND(m->phases, m->phase_count) = phase;
}
