// greeting.c: the adventure's catalogue, encoded once. A client that cannot download is sent it on connecting, after
// the hashes of the maps and tilesets that it must have.
#include "server/adventure/loading.h"

#include "protocol/game/manifest.h"
#include "protocol/link/session.h"
#include "shared/base/memory.h"

// It is queued all at once, and must leave room for the game.
enum { GREETING_MAX_BYTES = SESSION_MAX_QUEUED_BYTES / 2 };

static void add(adventure *a, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    buffer_append(APPEND(a->greeting, a->greeting_count), message_encode(m, space));
}

static void add_move(adventure *a, message_type type, const move *from, move_entry entry) {
    TEXT_COPY(entry.label, from->label);
    TEXT_COPY(entry.about, from->about);
    entry.aim = from->aim;
    entry.area = from->area;
    entry.points = from->points;
    entry.inflicts = from->status == NONE ? 0 : 1 << from->status;
    entry.cures = from->cures;
    entry.restores_hp = from->points > 0 && (from->kind == MOVE_HEAL || from->kind == MOVE_RESTORE);
    entry.restores_mp = from->kind == MOVE_REFRESH;
    add(a, &(message){.type = type, .move = entry});
}

static void add_moves(adventure *a) {
    for (const tech_def *t = a->techs; t < END_OF(a->techs, a->tech_count); t++)
        add_move(a, MESSAGE_TECH, &t->move,
                 (move_entry){.use = move_field_use(&t->move),
                              .mp = t->mp,
                              .hero = t->hero,
                              .slot = t->slot,
                              .tech_points = t->tech_points});
    for (const combo_def *c = a->combos; c < END_OF(a->combos, a->combo_count); c++)
        add_move(a, MESSAGE_COMBO, &c->move,
                 (move_entry){.techs = {c->techs[0], c->techs[1], c->techs[2]}, .tech_count = c->tech_count});
    for (const item_def *i = a->items; i < END_OF(a->items, a->item_count); i++)
        add_move(a, MESSAGE_ITEM, &i->use,
                 (move_entry){.use = i->field_use, .figures = i->figures, .wearers = i->wearers});
}

bool load_greeting(loading *l) {
    adventure *a = l->adventure;
    for (int i = 0; i < l->manifest_count; i++)
        if (!manifest_is_picture(l->manifest[i].name)) add(a, &(message){.type = MESSAGE_FILE, .file = l->manifest[i]});
    for (int i = 0; i < a->name_count; i++) {
        message m = {.type = MESSAGE_NAME};
        TEXT_COPY(m.name, a->names[i]);
        add(a, &m);
    }
    for (int i = 0; i < a->hero_count; i++) {
        message m = {.type = MESSAGE_HERO};
        TEXT_COPY(m.hero.label, a->names[a->heroes[i].label]);
        TEXT_COPY(m.hero.sprite, a->names[a->heroes[i].sprite]);
        TEXT_COPY(m.hero.portrait, a->names[a->heroes[i].portrait]);
        add(a, &m);
    }
    for (int i = 0; i < a->status_count; i++)
        add(a, &(message){.type = MESSAGE_STATUS, .status = a->statuses[i].shown});
    add_moves(a);

    size_t size = 0;
    for (int i = 0; i < a->greeting_count; i++) size += a->greeting[i].size;
    return size <= GREETING_MAX_BYTES ||
           error_at(l->err, (source_pos){ADVENTURE_FILE, 0},
                    "the adventure's names and descriptions take more than %d KiB", GREETING_MAX_BYTES >> 10);
}
