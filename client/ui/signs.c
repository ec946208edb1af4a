// signs.c: lays a row of signs out.
#include "client/ui/signs.h"

#include "shared/base/number.h"

enum { TURN_MS = 1200 };

void signs_draw(const ui *u, const status_entry *known, int32_t statuses, int room, SDL_Point bottom) {
    const sprite *signs[MAX_STATUSES];
    int count = 0;
    for (int i = 0; known && i < MAX_STATUSES; i++)
        if (statuses >> i & 1 && known[i].sprite[0]) signs[count++] = sprites_get(u->sprites, known[i].sprite);
    if (count == 0) return;
    int shown = min_int(count, room);
    int first = count > shown ? (int)(u->now_ms / TURN_MS % (uint64_t)count) : 0;
    for (int i = 0; i < shown; i++)
        sprite_draw(&(pose){signs[(first + i) % count], .elapsed_ms = u->now_ms},
                    (SDL_Point){bottom.x + (2 * i + 1 - shown) * SIGN_SIZE / 2, bottom.y});
}
