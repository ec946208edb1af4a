// pictures.c: the sprites and pictures that only clients load, and that would otherwise fail on a player's screen.
#include "server/review/parts.h"

#include "protocol/game/manifest.h"
#include "shared/base/memory.h"
#include "shared/map/image_size.h"

static void review_name(loading *l, source_pos where, const char *file) {
    if (!manifest_is_served(file))
        loading_problem(l, where, "players cannot download %s: its name must end in .tsx, .png, .jpg or .jpeg", file);
}

static void review_picture(review *r, const map_image *image) {
    loading *l = r->loading;
    if (!image->name || image->embedded.size || !names_add(&r->seen_pictures, image->name)) return;
    buffer content = {0};
    bool ok = resolver_read(l->files, image->name, &content, l->err) &&
              (image_size_read(buffer_bytes(&content), &(image_size){0}) ||
               error_set(l->err, "%s is not a PNG or JPEG image", image->name));
    if (loading_expect(l, image->written_at, ok)) review_name(l, image->written_at, image->name);
    buffer_free(&content);
}

static void review_tileset(review *r, const tileset *set) {
    review_name(r->loading, set->written_at, set->file);
    review_picture(r, &set->sheet);
    for (int i = 0; i < set->entry_count; i++) review_picture(r, &set->entries[i].image);
}

static void review_sprite(review *r, const char *id) {
    loading *l = r->loading;
    char file[FILE_NAME_BYTES];
    asset_file(ASSET_SPRITE, id, file);
    if (!names_have(&l->seen_assets, file)) return;
    tileset *sprite = tileset_load(l->files, file, l->err);
    if (loading_expect(l, (source_pos){file, 1}, sprite)) review_tileset(r, sprite);
    tileset_destroy(sprite);
}

void review_pictures(review *r) {
    const loading *l = r->loading;
    for (const place *p = l->adventure->places; p && p < END_OF(l->adventure->places, l->adventure->place_count); p++) {
        for (int i = 0; i < p->map->tileset_count; i++) review_tileset(r, p->map->tilesets[i].set);
        for (int i = 0; i < p->map->layer_count; i++) review_picture(r, &p->map->layers[i].image);
    }
    for (int i = 0; i < l->listed[ASSET_SPRITE].count; i++) review_sprite(r, names_at(&l->listed[ASSET_SPRITE], i));
}
