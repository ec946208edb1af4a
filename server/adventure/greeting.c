// greeting.c: what every new client is told about the adventure, encoded once.
#include "server/adventure/loading.h"

#include "protocol/link/session.h"
#include "shared/base/memory.h"

// It is queued all at once, and must leave room for the game.
enum { GREETING_MAX_BYTES = SESSION_MAX_QUEUED_BYTES / 2 };

static void add(adventure *a, const message *m) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    buffer_append(APPEND(a->greeting, a->greeting_count), message_encode(m, space));
}

static void add_move(adventure *a, message_type type, const move *from, move_entry entry) {
    message m = {.type = type, .move = entry};
    TEXT_COPY(m.move.label, from->label);
    TEXT_COPY(m.move.about, from->about);
    m.move.aim = from->aim;
    add(a, &m);
}

bool load_greeting(loading *l) {
    adventure *a = l->adventure;
    for (int i = 0; i < l->manifest_count; i++) add(a, &(message){.type = MESSAGE_FILE, .file = l->manifest[i]});
    for (int i = 0; i < a->name_count; i++) {
        message m = {.type = MESSAGE_NAME};
        TEXT_COPY(m.name, a->names[i]);
        add(a, &m);
    }
    for (int i = 0; i < a->hero_count; i++) {
        message m = {.type = MESSAGE_HERO};
        TEXT_COPY(m.hero.label, a->names[a->heroes[i].label]);
        TEXT_COPY(m.hero.sprite, a->names[a->heroes[i].sprite]);
        add(a, &m);
    }
    for (int i = 0; i < a->tech_count; i++) {
        const tech_def *t = &a->techs[i];
        add_move(a, MESSAGE_TECH, &t->move, (move_entry){.mp = t->mp, .hero = t->hero, .slot = t->slot});
    }
    for (int i = 0; i < a->item_count; i++) add_move(a, MESSAGE_ITEM, &a->items[i].use, (move_entry){0});

    size_t size = 0;
    for (int i = 0; i < a->greeting_count; i++) size += a->greeting[i].size;
    return size <= GREETING_MAX_BYTES ||
           error_at(l->err, (source_pos){ADVENTURE_FILE, 0},
                    "the adventure's names and descriptions take more than %d KiB", GREETING_MAX_BYTES >> 10);
}
