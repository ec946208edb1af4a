// real_maps_test.c: the bundled maps and sprites, and other people's maps, load and draw.
#include <SDL_image.h>
#include <glob.h>
#include <unistd.h>

#include "client/render/export.h"
#include "client/render/sprites.h"
#include "shared/map/map.h"
#include "tests/support/check.h"
#include "tests/support/files.h"

// The caller frees it.
static SDL_Surface *exported(const char *map_path, export_content content) {
    char png_path[] = P_tmpdir "/whenfolk-export-XXXXXX";
    close(mkstemp(png_path));
    error err;
    bool ok = export_map(map_path, png_path, content, &err);
    SDL_Surface *picture = IMG_Load(png_path);
    unlink(png_path);
    if (!ok) fail_msg("%s", err.message);
    assert_non_null(picture);
    return picture;
}

TEST(every_bundled_sprite_loads) {
    glob_t found;
    assert_int_equal(glob(BUNDLED_ADVENTURE "/art/sprites/*.tsx", 0, NULL, &found), 0);
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    pictures *cache = pictures_create(renderer, folder_resolver(BUNDLED_ADVENTURE));
    sprites *all = sprites_create(cache);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        *strrchr(found.gl_pathv[i], '.') = '\0';
        const sprite *s = sprites_get(all, strrchr(found.gl_pathv[i], '/') + 1);
        error err;
        if (pictures_take_error(cache, &err)) fail_msg("%s", err.message);
        bool has_modes = sprite_has(s, "closed") || sprite_has(s, "off") || sprite_has(s, "empty");
        assert_true(sprite_has(s, "stand") || sprite_has(s, "play") || has_modes);
    }
    sprites_destroy(all);
    pictures_destroy(cache);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
    globfree(&found);
}

TEST(every_bundled_map_draws_with_and_without_its_scenery) {
    glob_t found;
    assert_int_equal(glob(BUNDLED_ADVENTURE "/maps/*.tmx", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        SDL_Surface *layers = exported(found.gl_pathv[i], EXPORT_LAYERS);
        SDL_Surface *scenery = exported(found.gl_pathv[i], EXPORT_SCENERY);
        assert_int_equal(layers->pitch * layers->h, scenery->pitch * scenery->h);
        assert_memory_not_equal(layers->pixels, scenery->pixels, (size_t)layers->pitch * layers->h);
        SDL_FreeSurface(layers);
        SDL_FreeSurface(scenery);
    }
    globfree(&found);
}

// Each line of render.tsv, after its header, starts with a map and the size of Tiled's picture of it.
TEST(other_peoples_maps_draw_at_the_size_that_tiled_draws_them) {
    char path[PATH_BYTES];
    if (!reference_path(path, "tiled/render.tsv")) skip();
    FILE *list = fopen(path, "re");
    assert_non_null(list);
    char line[1024];
    int count = 0;
    assert_non_null(fgets(line, sizeof line, list));
    for (; fgets(line, sizeof line, list); count++) {
        char *rest = NULL;
        char name[PATH_BYTES];
        snprintf(name, sizeof name, "tiled/%s", strtok_r(line, "\t", &rest));
        assert_true(reference_path(path, name));
        SDL_Surface *picture = exported(path, EXPORT_SCENERY);
        assert_int_equal(picture->w, strtol(rest, &rest, 10));
        assert_int_equal(picture->h, strtol(rest, &rest, 10));
        SDL_FreeSurface(picture);
    }
    fclose(list);
    assert_true(count > 0);
}

TEST(a_tile_may_be_part_of_its_image) {
    char folder[PATH_BYTES];
    if (!reference_path(folder, "tiled")) skip();
    error err;
    map *m = map_load(folder_resolver(folder), "tiled-examples/forest/forest.tmx", &err);
    assert_non_null(m);
    const tile_entry *squirrel = map_object_by_id(m, 39)->placement.tile.entry;

    assert_int_equal(squirrel->y, 824);
    assert_int_equal(squirrel->height, 25);
    map_destroy(m);
}

TEST(an_export_that_fails_names_the_file) {
    error err;
    assert_false(export_map(BUNDLED_ADVENTURE "/maps/nowhere.tmx", "unused.png", EXPORT_LAYERS, &err));
    assert_contains(err.message, "nowhere.tmx: No such file");
    assert_false(export_map(BUNDLED_ADVENTURE "/maps/village.tmx", BUNDLED_ADVENTURE, EXPORT_LAYERS, &err));
    assert_contains(err.message, "cannot write " BUNDLED_ADVENTURE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bundled_sprite_loads),
        cmocka_unit_test(every_bundled_map_draws_with_and_without_its_scenery),
        cmocka_unit_test(other_peoples_maps_draw_at_the_size_that_tiled_draws_them),
        cmocka_unit_test(a_tile_may_be_part_of_its_image),
        cmocka_unit_test(an_export_that_fails_names_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
