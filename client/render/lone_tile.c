// lone_tile.c: draws a tile's cutout.
#include "client/render/lone_tile.h"

#include "client/render/cutouts.h"

void lone_tile_draw(pictures *from, const tile_ref *t, SDL_Point top_left) {
    const cutout *c = cutout_of_tile(from, t->set, t->id, (cut_look){CUT_TRIMMED, t->flips, NO_TINT});
    cutout_draw(from, c, top_left.x, top_left.y, 0);
}
