// battle_data.c: the definitions of items, heroes, techs and monsters.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

enum { POINTS_MAX = 99 };

static const char *const aims[] = {"nothing", "foe", "all_foes", "ally", "all_allies", "fallen_ally", NULL};
static const char *const professions[] = {"none", "warrior", "healer", "thief", NULL};

static int read_item(const loading *l, const form *f, const char *key) {
    char id[ID_BYTES];
    FORM_STRING(f, key, id, "");
    return definition_item(l, f, id);
}

static int read_gear(const loading *l, const form *f, const char *key, item_class class) {
    int item = read_item(l, f, key);
    if (item != NONE && l->adventure->items[item].class != class)
        form_fail(f, "'%s' must be an item of that class", key);
    return item;
}

static characteristics read_characteristics(const form *f) {
    characteristics is;
    is.strength = form_int(f, "strength", 1, CHARACTERISTIC_MAX, 10);
    is.dexterity = form_int(f, "dexterity", 1, CHARACTERISTIC_MAX, 10);
    is.constitution = form_int(f, "constitution", 1, CHARACTERISTIC_MAX, 10);
    is.intelligence = form_int(f, "intelligence", 1, CHARACTERISTIC_MAX, 10);
    is.will = form_int(f, "will", 1, CHARACTERISTIC_MAX, 10);
    is.power = form_int(f, "power", 1, CHARACTERISTIC_MAX, 10);
    is.luck = form_int(f, "luck", 1, CHARACTERISTIC_MAX, 10);
    return is;
}

static void read_looks(loading *l, const form *f, move *m) {
    FORM_STRING(f, "effect", m->effect, "");
    FORM_STRING(f, "sound", m->sound, m->effect);
    definition_needs(l, f, loading_asset(l, ASSET_SPRITE, m->effect) && loading_asset(l, ASSET_SOUND, m->sound));
}

static move read_move_basics(loading *l, const form *f) {
    move m = {.points = form_int(f, "points", 0, POINTS_MAX, 0)};
    TEXT_COPY(m.id, f->id);
    FORM_STRING(f, "name", m.label, NULL);
    FORM_STRING(f, "about", m.about, "");
    read_looks(l, f, &m);
    return m;
}

static move read_move(loading *l, const form *f) {
    static const char *const kinds[] = {"strike", "spell", "heal", NULL};
    move m = read_move_basics(l, f);
    m.kind = form_word(f, "kind", kinds, MOVE_STRIKE);
    m.aim = form_word(f, "aim", aims, m.kind == MOVE_HEAL ? AIM_ALLY : AIM_FOE);
    m.ranged = form_bool(f, "ranged", m.kind != MOVE_STRIKE);
    bool at_foes = m.aim == AIM_FOE || m.aim == AIM_ALL_FOES;
    if (m.aim == AIM_NOTHING || at_foes == (m.kind == MOVE_HEAL))
        form_fail(f, "a %s cannot aim at '%s'", kinds[m.kind], aims[m.aim]);
    return m;
}

void define_item(loading *l, const form *f) {
    static const char *const classes[] = {"weapon",   "armour", "shield",   "ring",     "food", "drink",
                                          "medicine", "poison", "valuable", "document", NULL};
    adventure *a = l->adventure;
    definition_is_new(f, adventure_item(a, f->id), a->item_count, CATALOG_MAX_ENTRIES);
    item_def item = {.use = read_move_basics(l, f)};
    item.class = form_word(f, "class", classes, REQUIRED);
    item.price = form_int(f, "price", 0, STAT_MAX, 0);
    item.use.kind = item.class == ITEM_DRINK ? MOVE_REFRESH : MOVE_RESTORE;
    item.use.ranged = true;
    if (item.class >= ITEM_FOOD && item.class <= ITEM_MEDICINE)
        item.use.aim = form_bool(f, "revives", false) ? AIM_FALLEN_ALLY : AIM_ALLY;
    if (item.use.aim == AIM_FALLEN_ALLY && (item.class == ITEM_DRINK || item.use.points == 0))
        form_fail(f, "to revive, it must restore HP");
    *APPEND(a->items, a->item_count) = item;
}

void define_hero(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, adventure_hero(a, f->id), a->hero_count, ADVENTURE_MAX_HEROES);
    hero_def hero = {.label = definition_label(l, f), .attack = {.kind = MOVE_STRIKE, .aim = AIM_FOE}};
    TEXT_COPY(hero.id, f->id);
    hero.sprite = definition_asset(l, f, "sprite", ASSET_SPRITE, f->id);
    hero.small_sprite = definition_asset(l, f, "small_sprite", ASSET_SPRITE, a->names[hero.sprite]);
    hero.is = read_characteristics(f);
    hero.profession = form_word(f, "profession", professions, PROFESSION_NONE);
    hero.weapon = read_gear(l, f, "weapon", ITEM_WEAPON);
    hero.armour = read_gear(l, f, "armour", ITEM_ARMOUR);
    read_looks(l, f, &hero.attack);
    *APPEND(a->heroes, a->hero_count) = hero;
}

void define_tech(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->techs, a->tech_count, f->id), a->tech_count, CATALOG_MAX_ENTRIES);
    char hero_id[ID_BYTES];
    FORM_STRING(f, "hero", hero_id, NULL);
    tech_def tech = {.move = read_move(l, f), .hero = adventure_hero(a, hero_id)};
    if (tech.hero == NONE) form_fail(f, "unknown hero '%s'", hero_id);
    tech.mp = form_int(f, "mp", 0, STAT_MAX, REQUIRED);
    tech.tech_points = form_int(f, "tech_points", 0, STAT_MAX, 0);
    hero_def *hero = &a->heroes[tech.hero];
    if (hero->tech_count == HERO_MAX_TECHS) form_fail(f, "a hero may have at most %d techs", HERO_MAX_TECHS);
    tech.slot = hero->tech_count++;
    hero->techs[tech.slot] = a->tech_count;
    *APPEND(a->techs, a->tech_count) = tech;
}

void define_move(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->moves, a->move_count, f->id), a->move_count, CATALOG_MAX_ENTRIES);
    move m = read_move(l, f);
    *APPEND(a->moves, a->move_count) = m;
}

static void read_monster_moves(const adventure *a, const form *f, monster_def *m) {
    char ids[MONSTER_MAX_MOVES][ID_BYTES];
    m->move_count = form_ids(f, "moves", ids, MONSTER_MAX_MOVES);
    if (m->move_count == 0) form_fail(f, "'moves' must name at least one move");
    for (int i = 0; i < m->move_count; i++) {
        m->moves[i] = FIND(a->moves, a->move_count, ids[i]);
        if (m->moves[i] == NONE) form_fail(f, "unknown move '%s': define it above the monster", ids[i]);
    }
}

void define_monster(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->monsters, a->monster_count, f->id), a->monster_count, CATALOG_MAX_ENTRIES);
    monster_def m = {.label = definition_label(l, f)};
    TEXT_COPY(m.id, f->id);
    m.sprite = definition_asset(l, f, "sprite", ASSET_SPRITE, f->id);
    m.profile.is = read_characteristics(f);
    m.profile.level = form_int(f, "level", 1, LEVEL_MAX, 1);
    m.profile.weapon = form_int(f, "weapon", 0, POINTS_MAX, REQUIRED);
    m.profile.protection = form_int(f, "protection", 0, POINTS_MAX, 0);
    m.hp = form_int(f, "hp", 1, STAT_MAX / 2, m.profile.is.constitution * HP_PER_POINT);
    m.time_between_attacks =
        form_int(f, "time_between_attacks", 20, SECONDS(60), rules_time_between_attacks(m.profile.is.dexterity));
    m.girth = PIXELS(form_int(f, "girth", 0, 200, 16));
    m.xp = form_int(f, "xp", 0, STAT_MAX, 0);
    m.tech_points = form_int(f, "tech_points", 0, STAT_MAX, 0);
    m.gold = form_int(f, "gold", 0, STAT_MAX, 0);
    m.loot = read_item(l, f, "loot");
    m.loot_percent = form_int(f, "loot_percent", 0, 100, 100);
    read_monster_moves(a, f, &m);
    *APPEND(a->monsters, a->monster_count) = m;
}
