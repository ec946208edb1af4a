// catalog.c: the fields of the messages that describe an adventure.
#include "protocol/game/fields.h"

#include "protocol/game/manifest.h"

void code_welcome(coder *c, message *m) {
    code_id(c, m->welcome.adventure);
    CODE_STRING(c, m->welcome.title);
    m->welcome.speed = code_int(c, m->welcome.speed, 1, GAME_MAX_SPEED);
    file_id *named = &m->welcome.manifest;
    if (coder_is_reading(c) ? !code_has_more(c) : named->size == 0) return;
    code_binary(c, named->hash.bytes, FILE_HASH_BYTES);
    named->size = code_int(c, named->size, 1, MANIFEST_MAX_BYTES);
}

void code_file(coder *c, message *m) {
    CODE_STRING(c, m->file.name);
    code_require(c, manifest_name_is_safe(m->file.name));
    code_binary(c, m->file.id.hash.bytes, FILE_HASH_BYTES);
    if (code_has_more(c)) m->file.id.size = code_int(c, m->file.id.size, 0, RESOLVER_MAX_FILE_BYTES);
}

void code_catalog_name(coder *c, message *m) { CODE_STRING(c, m->name); }

void code_hero(coder *c, message *m) {
    CODE_STRING(c, m->hero.label);
    code_id(c, m->hero.sprite);
    if (code_has_more(c)) code_id(c, m->hero.portrait);
}

void code_status(coder *c, message *m) {
    CODE_STRING(c, m->status.label);
    code_id(c, m->status.sprite);
    m->status.helps = code_bool(c, m->status.helps);
}

static void code_heading(coder *c, move_entry *move) {
    CODE_STRING(c, move->label);
    CODE_STRING(c, move->about);
    move->aim = code_kind(c, move->aim, AIM_KINDS, AIM_NOTHING);
}

static void code_workings(coder *outer, move_entry *move) {
    coder c = code_open(outer);
    move->area.shape = code_kind(&c, move->area.shape, AREA_SHAPES, AREA_ONE);
    move->area.reach = code_int(&c, move->area.reach, 0, PIXELS(SCREEN_WIDTH));
    move->use = code_kind(&c, move->use, FIELD_USES, USE_NONE);
    move->points = code_int(&c, move->points, 0, KIND_LAST);
    move->inflicts = code_int(&c, move->inflicts, 0, INT32_MAX);
    move->cures = code_int(&c, move->cures, 0, INT32_MAX);
    move->restores_hp = code_bool(&c, move->restores_hp);
    move->restores_mp = code_bool(&c, move->restores_mp);
    code_close(outer, &c);
}

void code_tech(coder *c, message *m) {
    code_heading(c, &m->move);
    m->move.mp = code_int(c, m->move.mp, 0, STAT_MAX);
    m->move.hero = code_int(c, m->move.hero, 0, INDEX_LAST);
    m->move.slot = code_int(c, m->move.slot, 0, HERO_MAX_TECHS - 1);
    if (!code_has_more(c)) return;
    code_workings(c, &m->move);
    m->move.tech_points = code_int(c, m->move.tech_points, 0, STAT_MAX);
}

void code_combo(coder *c, message *m) {
    code_heading(c, &m->move);
    code_workings(c, &m->move);
    code_list(c, m->move.techs, &m->move.tech_count, COMBO_MAX_TECHS);
    code_require(c, m->move.tech_count >= 2);
}

void code_item(coder *c, message *m) {
    item_figures *figures = &m->move.figures;
    code_heading(c, &m->move);
    if (!code_has_more(c)) {
        figures->class = ITEM_VALUABLE;
        return;
    }
    code_workings(c, &m->move);
    figures->points = m->move.points;
    figures->class = code_kind(c, figures->class, ITEM_CLASSES, ITEM_VALUABLE);
    figures->price = code_int(c, figures->price, 0, STAT_MAX);
    m->move.wearers = code_int(c, m->move.wearers, 0, INT32_MAX);
    if (item_class_is_worn(figures->class))
        code_numbers(c, figures->bonus.all, CHARACTERISTICS, -CHARACTERISTIC_MAX, CHARACTERISTIC_MAX);
}
