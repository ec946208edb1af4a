// recent.h: the servers that a player has been to lately, kept in the profile's recent.txt as one invite a line.
#pragma once

#include "client/app/profile.h"

enum { MAX_RECENT = 6 };

typedef struct {
    int count;
    invite all[MAX_RECENT]; // Latest first, each server once, and none with a party's code.
} recent_list;

recent_list recent_parse(const char *lines); // A line that is no invite is skipped.
recent_list recent_load(const profile *player);
bool recent_note(const profile *player, const invite *visited, error *err);
