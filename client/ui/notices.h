// notices.h: news in the screen's top right corner, which goes away by itself and takes no key.
#pragma once

#include "client/ui/skin.h"

enum { MAX_NOTICES = 4 };

typedef struct {
    phrase said;
    colour colour;
    uint64_t ends_ms;
} notice;

typedef struct {
    notice all[MAX_NOTICES]; // Oldest first.
    int count;
} notices; // All zero is empty.

void notices_add(notices *n, const ui *u, const char *words, colour ink); // Stays for as long as it takes to read.

// For a trouble that the game outlives: it also goes to stderr. `cause` is the system's own words, or NULL.
void notices_warn(notices *n, const ui *u, const char *words, const char *cause);

void notices_draw(const notices *n, const ui *u, int y);
int notice_draw(const ui *u, const char *words, colour ink, int y); // One that lasts. Returns the y below it.
