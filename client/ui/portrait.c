// portrait.c: frames and clips a sprite.
#include "client/ui/portrait.h"

#include "shared/base/number.h"

void portrait_draw(const ui *u, const sprite *face, SDL_Point top_left) {
    enum { BORDER = (PORTRAIT_FRAME - PORTRAIT_SIZE) / 2 };
    SDL_Rect inside = {top_left.x + BORDER, top_left.y + BORDER, PORTRAIT_SIZE, PORTRAIT_SIZE};
    SDL_Rect cell = sprite_bounds(face);
    SDL_Rect frame = {top_left.x, top_left.y, PORTRAIT_FRAME, PORTRAIT_FRAME};
    skin_window(u, frame);
    SDL_RenderSetClipRect(u->renderer, &inside);
    sprite_draw(&(pose){face, .elapsed_ms = u->now_ms}, (SDL_Point){inside.x + (inside.w - cell.w) / 2 - cell.x,
                                                                    inside.y + max_int(0, inside.h - cell.h) - cell.y});
    SDL_RenderSetClipRect(u->renderer, NULL);
    skin_studs(u, frame);
}
