// adventures.h: the adventures that a player can choose from, and where each keeps its saves.
#pragma once

#include "client/app/profile.h"

enum { MAX_ADVENTURES = 16 };

typedef struct {
    char folder[PATH_BYTES];
    char saves[PATH_BYTES];  // The data folder of its local server.
    char id[ID_BYTES];       // Empty if its adventure.lua does not spell it out.
    char title[LABEL_BYTES]; // A message id of its own catalogue; failing that, its folder's name.
} adventure_entry;

typedef struct {
    int count;
    adventure_entry all[MAX_ADVENTURES];
} adventure_list;

// The bundled one, then those in the profile's `adventures` by name; or `only` alone, unless it is NULL.
bool adventures_find(const profile *player, const char *only, adventure_list *out, error *err);

const adventure_entry *adventures_last_played(const adventure_list *list);             // Else the first.
const adventure_entry *adventures_with_id(const adventure_list *list, const char *id); // Or NULL.

// Scripts run on a server alone, so this only looks for `adventure "ID" {` and the `title = "TITLE"` after it.
void adventure_read_heading(const char *source, adventure_entry *out);

bool adventure_has_saves(const adventure_entry *a);
void adventure_last_party(const adventure_entry *a, char out[NAME_BYTES]); // Empty if none is known.
void adventure_note_party(const adventure_entry *a, const char *party);    // Only a convenience, so it cannot fail.
