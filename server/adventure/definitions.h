// definitions.h: the readers of each kind of Lua definition. They run inside Lua, and report problems through their
// form.
#pragma once

#include "server/adventure/form.h"

enum { LIST_MAX_IDS = 64 };

// definitions.c
void definition_needs(const form *f, const char *key, bool ok); // Else reports the loader's error, at that field.
void definition_is_new(const form *f, int found, int count, int limit);
name_id definition_label(loading *l, const form *f);
name_id definition_asset(loading *l, const form *f, const char *key, asset_kind kind, const char *fallback);
characteristics definition_characteristics(const form *f);

// An item that can be in a bag, and so not a natural one; else NONE.
int definition_item(const loading *l, const form *f, const char *key, const char *id);
int definition_item_field(const loading *l, const form *f, const char *key); // NONE without the field.

// The field names earlier definitions of one `kind`, from `all`. Fills `out` with their indexes, and returns how many.
int definition_list(const form *f, const char *key, const char *kind, const void *all, int count, size_t size, int *out,
                    int limit);
#define DEFINITION_LIST(f, key, kind, array, count, out)                                                               \
    definition_list((f), (key), (kind), (array), (count), sizeof *(array), (out), COUNT_OF(out))

// The same for a field that names one; NONE without it.
int definition_one(const form *f, const char *key, const char *kind, const void *all, int count, size_t size);
#define DEFINITION_ONE(f, key, kind, array, count) definition_one((f), (key), (kind), (array), (count), sizeof *(array))

// move_data.c
void define_element(loading *l, const form *f);
void define_status(loading *l, const form *f);
void define_move(loading *l, const form *f);
void definition_looks(loading *l, const form *f, move *m);
move definition_use(loading *l, const form *f); // What items and moves have in common.
move definition_move(loading *l, const form *f);
void definition_defences(const loading *l, const form *f, defences *d); // Changes those that it gives.

// item_data.c
void define_item(loading *l, const form *f);
void define_shop(loading *l, const form *f);
void define_trainer(loading *l, const form *f);

// hero_data.c
void define_hero(loading *l, const form *f);
void define_tech(loading *l, const form *f);
void define_combo(loading *l, const form *f);

// monster_data.c
void define_monster(loading *l, const form *f);
void define_phase(loading *l, const form *f);

// story_data.c
void define_ending(loading *l, const form *f);
void define_event(loading *l, const form *f);
void define_adventure(loading *l, const form *f);

// room_data.c
void define_object(loading *l, const form *f);
void define_command(loading *l, const form *f);
void define_action(loading *l, const form *f);
