// pings.c: keeps and draws each friend's latest ping.
#include "client/ui/pings.h"

#include <string.h>

#include "shared/base/number.h"

enum { FRAMES = 6, FRAME_MS = 90, WIDTH = 32, HEIGHT = 40, TIP_Y = 32, ARROW_SIZE = 12, EDGE = 12 };

const ping *pings_add(pings *p, const cue_message *cue, uint64_t now_ms) {
    ping added = {.at = cue->at, .ends_ms = now_ms + PING_MS};
    TEXT_COPY(added.from, cue->words.arg_count ? cue->words.args[0].words : "");
    TEXT_COPY(added.map_id, cue->name);
    ping *slot = p->all;
    for (ping *one = p->all; one < p->all + PARTY_MAX_MEMBERS && strcmp(slot->from, added.from) != 0; one++)
        if (one->ends_ms < slot->ends_ms || strcmp(one->from, added.from) == 0) slot = one;
    *slot = added;
    return slot;
}

// -1, 0 or 1: an axis counts when the way is within 67.5 degrees of it, and tan 22.5 is about 5/12.
static int leaning(int along, int across) { return 12 * abs(along) < 5 * abs(across) ? 0 : along < 0 ? -1 : 1; }

bool ping_is_off_screen(SDL_Point spot, edge_arrow *arrow) {
    static const int headings[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    enum { REACH_X = SCREEN_WIDTH / 2 - EDGE, REACH_Y = SCREEN_HEIGHT / 2 - EDGE };
    SDL_Point way = {spot.x - SCREEN_WIDTH / 2, spot.y - SCREEN_HEIGHT / 2};
    if (abs(way.x) <= REACH_X && abs(way.y) <= REACH_Y) return false;
    bool meets_side = abs(way.x) * REACH_Y > abs(way.y) * REACH_X;
    int reach = meets_side ? REACH_X : REACH_Y;
    int distance = abs(meets_side ? way.x : way.y);
    arrow->at = (SDL_Point){SCREEN_WIDTH / 2 + way.x * reach / distance, SCREEN_HEIGHT / 2 + way.y * reach / distance};
    arrow->heading = headings[1 + leaning(way.y, way.x)][1 + leaning(way.x, way.y)];
    return true;
}

static void draw_name(const ui *u, const char *name, SDL_Point centre, int inset) {
    int half = ui_width(u, name, FONT_SMALL) / 2 + 3;
    skin_tag(u, name, clamp_int(centre.x, inset + half, SCREEN_WIDTH - inset - half),
             clamp_int(centre.y - LINE_HEIGHT / 2, inset, SCREEN_HEIGHT - inset - LINE_HEIGHT),
             (style){COLOUR_GOLD, FONT_SMALL, ALIGN_CENTRE});
}

static void draw_ping(const ping *one, const ui *u, SDL_Point spot) {
    edge_arrow arrow;
    if (ping_is_off_screen(spot, &arrow)) {
        SDL_Rect to = {arrow.at.x - ARROW_SIZE / 2, arrow.at.y - ARROW_SIZE / 2, ARROW_SIZE, ARROW_SIZE};
        skin_cell(u, "ping_arrows.png", (SDL_Point){arrow.heading, 0}, to);
        draw_name(u, one->from, arrow.at, EDGE + ARROW_SIZE / 2 + 2);
    } else {
        int frame = ui_since_ms(u, one->ends_ms - PING_MS) / FRAME_MS % FRAMES;
        skin_cell(u, "ping.png", (SDL_Point){frame, 0}, (SDL_Rect){spot.x - WIDTH / 2, spot.y - TIP_Y, WIDTH, HEIGHT});
        draw_name(u, one->from, (SDL_Point){spot.x, spot.y + HEIGHT - TIP_Y + 5}, 0);
    }
}

void pings_draw(const pings *p, const ui *u, const camera *eye, const char *map_id) {
    for (const ping *one = p->all; one < p->all + PARTY_MAX_MEMBERS; one++)
        if (u->now_ms < one->ends_ms && strcmp(one->map_id, map_id) == 0)
            draw_ping(one, u, camera_project(eye, one->at));
}
