// definitions.h: the readers of each kind of Lua definition. They run inside Lua, and fail by raising its errors.
#pragma once

#include "server/adventure/form.h"
#include "server/adventure/loading.h"

// definitions.c
void definition_needs(const loading *l, const form *f, bool ok); // Else raises the loader's error, at this definition.
void definition_needs_map(const loading *l, const form *f,
                          bool ok); // The same, for an error that has its own position.
void definition_is_new(const form *f, int found, int count, int limit);
name_id definition_label(loading *l, const form *f);
name_id definition_asset(loading *l, const form *f, const char *key, asset_kind kind, const char *fallback);
int definition_item(const loading *l, const form *f, const char *id); // NONE for the empty id.

// battle_data.c
void define_item(loading *l, const form *f);
void define_hero(loading *l, const form *f);
void define_tech(loading *l, const form *f);
void define_move(loading *l, const form *f);
void define_monster(loading *l, const form *f);

// story_data.c
void define_event(loading *l, const form *f);
void define_adventure(loading *l, const form *f);

// room_data.c
void define_object(loading *l, const form *f);
void define_command(loading *l, const form *f);
void define_action(loading *l, const form *f);
