// fields.h: the coders of each message, shared by the files of this folder. Each lists its fields once for both
// directions.
#pragma once

#include "protocol/codec/coder.h"
#include "protocol/game/message.h"

enum { KIND_LAST = 255, INDEX_LAST = CATALOG_MAX_ENTRIES - 1 }; // A later version may add kinds.

// fields.c
void code_text(coder *outer, text *t);
void code_id(coder *c, char id[ID_BYTES]);
void code_name(coder *c, char name[NAME_BYTES]);
int32_t code_kind(coder *c, int32_t kind, int32_t count, int32_t unknown); // `unknown` for a later version's.
void code_list(coder *c, int32_t *numbers, int *count, int limit);         // An array of indexes.

// catalog.c
void code_welcome(coder *c, message *m);
void code_file(coder *c, message *m);
void code_catalog_name(coder *c, message *m);
void code_hero(coder *c, message *m);
void code_status(coder *c, message *m);
void code_tech(coder *c, message *m);
void code_combo(coder *c, message *m);
void code_item(coder *c, message *m);

// lobby.c
void code_lobby(coder *c, message *m);
void code_joined(coder *c, message *m);
void code_members(coder *c, message *m);
void code_knock(coder *c, message *m);
void code_join(coder *c, message *m);
void code_realm(coder *c, message *m);
void code_move(coder *c, message *m);
void code_wait(coder *c, message *m);
void code_slots(coder *c, message *m);
void code_save(coder *c, message *m);
void code_copy(coder *c, message *m);
void code_delete(coder *c, message *m);

// roster.c
void code_bag(coder *c, message *m);
void code_sheet(coder *c, message *m);
void code_counter(coder *c, message *m);
void code_task(coder *c, message *m);
void code_outcome(coder *c, message *m);
void code_rolled(coder *c, message *m);
