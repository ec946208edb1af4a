// hero_data.c: the definitions of heroes, their techs and their combos.
#include "server/adventure/definitions.h"

#include "shared/base/memory.h"

enum { HERO_MAX_PERSONAL_ITEMS = 64 };

static void read_gear(const loading *l, const form *f, hero_def *hero) {
    static const char *const keys[GEAR_SLOTS] = {"weapon", "armour", "shield", "ring"};
    adventure *a = l->adventure;
    int own[HERO_MAX_PERSONAL_ITEMS];
    for (int count = DEFINITION_LIST(f, "wears", "item", a->items, a->item_count, own); count-- > 0;)
        a->items[own[count]].wearers |= 1 << a->hero_count;
    for (int slot = 0; slot < GEAR_SLOTS; slot++) {
        int item = hero->gear[slot] = definition_item_field(l, f, keys[slot]);
        if (item == NONE) continue;
        if (a->items[item].figures.class != (item_class)slot)
            form_problem(f, keys[slot], "'%s' must be an item of that class", keys[slot]);
        a->items[item].wearers |= 1 << a->hero_count;
    }
}

void define_hero(loading *l, const form *f) {
    static const char *const professions[] = {"none", "warrior", "healer", "thief", NULL};
    adventure *a = l->adventure;
    definition_is_new(f, adventure_hero(a, f->id), a->hero_count, MAX_HEROES);
    hero_def hero = {.label = definition_label(l, f),
                     .attack = {.kind = MOVE_STRIKE, .aim = AIM_FOE, .element = NONE, .status = NONE}};
    TEXT_COPY(hero.id, f->id);
    hero.sprite = definition_asset(l, f, "sprite", ASSET_SPRITE, f->id);
    hero.small_sprite = definition_asset(l, f, "small_sprite", ASSET_SPRITE, a->names[hero.sprite]);
    hero.portrait = definition_asset(l, f, "portrait", ASSET_SPRITE, "");
    FORM_STRING(f, "joins", hero.joins, "");
    if (hero.joins[0] && a->hero_count == 0 && l->doubtful.count == 0)
        form_problem(f, "joins", "the first hero must be there from the start");
    hero.is = definition_characteristics(f);
    hero.profession = form_word(f, "profession", professions, PROFESSION_NONE);
    read_gear(l, f, &hero);
    definition_looks(l, f, &hero.attack);
    *APPEND(a->heroes, a->hero_count) = hero;
}

void define_tech(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->techs, a->tech_count, f->id), a->tech_count, CATALOG_MAX_ENTRIES);
    tech_def tech = {.hero = DEFINITION_ONE(f, "hero", "hero", a->heroes, a->hero_count)};
    if (tech.hero == NONE) form_fail(f, "'hero' is missing");
    tech.move = definition_move(l, f);
    tech.mp = form_int(f, "mp", 0, STAT_MAX, REQUIRED);
    tech.tech_points = form_int(f, "tech_points", 0, STAT_MAX, 0);
    hero_def *hero = &a->heroes[tech.hero];
    if (hero->tech_count == HERO_MAX_TECHS) form_fail(f, "a hero may have at most %d techs", HERO_MAX_TECHS);
    tech.slot = hero->tech_count++;
    hero->techs[tech.slot] = a->tech_count;
    *APPEND(a->techs, a->tech_count) = tech;
}

void define_combo(loading *l, const form *f) {
    adventure *a = l->adventure;
    definition_is_new(f, FIND(a->combos, a->combo_count, f->id), a->combo_count, CATALOG_MAX_ENTRIES);
    combo_def combo = {.move = definition_move(l, f)};
    combo.tech_count = DEFINITION_LIST(f, "techs", "tech", a->techs, a->tech_count, combo.techs);
    if (combo.tech_count < 2) form_fail(f, "'techs' must name two or three techs");
    int32_t heroes = 0;
    for (int i = 0; i < combo.tech_count; i++) {
        int32_t hero = 1 << a->techs[combo.techs[i]].hero;
        if (heroes & hero) form_fail(f, "each of its techs must be another hero's");
        heroes |= hero;
    }
    *APPEND(a->combos, a->combo_count) = combo;
}
