// notices.c: a short stack of small windows.
#include "client/ui/notices.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

enum { BASE_MS = 1800, MS_PER_BYTE = 60, TEXT_WIDTH = 220 };

void notices_add(notices *n, const ui *u, const char *words, colour ink) {
    int kept = 0;
    for (int i = 0; i < n->count; i++)
        if (n->all[i].ends_ms > u->now_ms && strcmp(n->all[i].said.words, words) != 0) n->all[kept++] = n->all[i];
    if (kept == MAX_NOTICES) memmove(n->all, n->all + 1, --kept * sizeof *n->all);
    n->all[kept] = (notice){.colour = ink, .ends_ms = u->now_ms + BASE_MS + MS_PER_BYTE * strlen(words)};
    TEXT_COPY(n->all[kept].said.words, words);
    n->count = kept + 1;
    ui_trace(u, "notice: %s", words);
}

void notices_warn(notices *n, const ui *u, const char *words, const char *cause) {
    phrase all;
    snprintf(all.words, sizeof all.words, "%s%s%s", words, cause ? "\n" : "", cause ? cause : "");
    ui_print("%s", all.words);
    notices_add(n, u, all.words, COLOUR_WARNING);
}

int notice_draw(const ui *u, const char *words, colour ink, int y) {
    style how = {ink, FONT_SMALL, .max_width = TEXT_WIDTH};
    SDL_Point size = ui_paragraph_size(u, words, how);
    SDL_Rect area = {SCREEN_WIDTH - SCREEN_MARGIN - size.x - 22, y, size.x + 22, size.y + 8};
    skin_window(u, area);
    ui_paragraph(u, words, area.x + 11, y + 3, how);
    return y + area.h + 3;
}

void notices_draw(const notices *n, const ui *u, int y) {
    for (const notice *one = n->all; one < END_OF(n->all, n->count); one++)
        if (u->now_ms < one->ends_ms) y = notice_draw(u, one->said.words, one->colour, y);
}
