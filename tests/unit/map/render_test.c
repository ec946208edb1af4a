// render_test.c: what sprites and scenes put on a software renderer.
#include <SDL_image.h>

#include "client/render/scene.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/unit/map/tmx.h"

enum { SIDE = 64, BLACK = 0, GREY = 0xc0c0c0, RED = 0xff0000, GREEN = 0xff00, BLUE = 0xff, WHITE = 0xffffff };

#define FRAMES(first, second)                                                                                          \
    "<animation><frame tileid='" first "' duration='100'/><frame tileid='" second "' duration='50'/></animation>"

#define SPRITE(content)                                                                                                \
    "<tileset tilewidth='32' tileheight='32'><image source='../../maps/sheet.png'/>" content "</tileset>"

static const char hero[] = SPRITE(PROPERTIES(
    PROPERTY("shadow", "24")) "<tile id='0' type='stand_down'/><tile id='1' type='stand_left'/>"
                              "<tile id='2' type='walk_left'>" FRAMES(
                                  "2", "1") "</tile>"
                                            "<tile id='3' type='fallen'>" PROPERTIES(PROPERTY("loop", "false"))
                                                FRAMES("1", "2") "</tile>");
static const char puddle[] = SPRITE(PROPERTIES(PROPERTY("ground", "true")) "<tile id='2' type='play'/>");

// The start of a PNG file of 8193 x 1 pixels.
static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x01";

typedef struct {
    char png[4096];
    test_file list[6];
    test_files files;
    SDL_Surface *screen;
    SDL_Renderer *renderer;
    pictures *pictures;
    sprites *sprites;
    map *map;
    scene *scene;
} stage;

// Four tiles: grey, red, green, and blue with a white pixel at (1, 0) and nothing in its right half.
static size_t make_sheet(char *png, int capacity) {
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(sheet, &(SDL_Rect){0, 0, 32, 32}, 0xff000000 | GREY);
    SDL_FillRect(sheet, &(SDL_Rect){32, 0, 32, 32}, 0xff000000 | RED);
    SDL_FillRect(sheet, &(SDL_Rect){0, 32, 32, 32}, 0xff000000 | GREEN);
    SDL_FillRect(sheet, &(SDL_Rect){32, 32, 16, 32}, 0xff000000 | BLUE);
    SDL_FillRect(sheet, &(SDL_Rect){33, 32, 1, 1}, 0xff000000 | WHITE);
    SDL_RWops *out = SDL_RWFromMem(png, capacity);
    assert_int_equal(IMG_SavePNG_RW(sheet, out, SDL_FALSE), 0);
    size_t size = (size_t)SDL_RWtell(out);
    SDL_RWclose(out);
    SDL_FreeSurface(sheet);
    return size;
}

static int set_up(void **state) {
    stage *s = *state = memory_alloc(1, sizeof *s);
    s->list[0] = (test_file){"maps/sheet.png", s->png, make_sheet(s->png, sizeof s->png)};
    s->list[1] = (test_file){"art/sprites/hero.tsx", hero};
    s->list[2] = (test_file){"art/sprites/puddle.tsx", puddle};
    s->list[3] = (test_file){"huge.png", huge, sizeof huge};
    s->list[4] = (test_file){"art/ambience/fog.png", s->png, s->list[0].size};
    s->files.files = s->list;
    s->screen = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    s->renderer = SDL_CreateSoftwareRenderer(s->screen);
    s->pictures = pictures_create(s->renderer, test_files_resolver(&s->files));
    s->sprites = sprites_create(s->pictures);
    return 0;
}

static int tear_down(void **state) {
    stage *s = *state;
    scene_destroy(s->scene);
    map_destroy(s->map);
    sprites_destroy(s->sprites);
    pictures_destroy(s->pictures);
    SDL_DestroyRenderer(s->renderer);
    SDL_FreeSurface(s->screen);
    free(s);
    return 0;
}

static int colour_at(const stage *s, int x, int y) {
    SDL_RenderFlush(s->renderer);
    return (int)(((const uint32_t *)s->screen->pixels)[y * SIDE + x] & WHITE);
}

static void set_scene(stage *s, const char *tmx) {
    error err;
    s->map = load_map(tmx);
    s->scene = scene_create(s->pictures, s->map, &err);
    if (!s->scene) fail_msg("%s", err.message);
}

static void draw(stage *s, scene_view view) {
    view.camera.w = view.camera.h = SIDE;
    SDL_SetRenderDrawColor(s->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(s->renderer);
    scene_draw(s->scene, &view);
}

static int colour_of(stage *s, pose p) {
    p.sprite = sprites_get(s->sprites, "hero");
    sprite_draw(&p, (SDL_Point){16, 32});
    return colour_at(s, 8, 8);
}

static void a_missing_action_falls_back_on_walking_or_standing(void **state) {
    stage *s = *state;
    const sprite *it = sprites_get(s->sprites, "hero");

    assert_int_equal(colour_of(s, (pose){.action = "run", .facing = FACING_LEFT}), GREEN);
    assert_int_equal(colour_of(s, (pose){.action = "cast", .facing = FACING_LEFT}), RED);
    assert_int_equal(colour_of(s, (pose){.action = "wal", .facing = FACING_DOWN}), GREY);
    assert_int_equal(colour_of(s, (pose){.action = "walk", .facing = FACING_UP}), GREEN);
    assert_int_equal(sprite_duration_ms(it, "run", FACING_LEFT), 150);
    assert_true(sprite_has(it, "walk"));
    assert_false(sprite_has(it, "run"));
}

static void an_animation_loops_unless_it_holds_its_last_frame(void **state) {
    stage *s = *state;
    assert_int_equal(colour_of(s, (pose){.action = "walk", .elapsed_ms = 149}), RED);
    assert_int_equal(colour_of(s, (pose){.action = "walk", .elapsed_ms = 150}), GREEN);
    assert_int_equal(colour_of(s, (pose){.action = "fallen", .elapsed_ms = 0}), RED);
    assert_int_equal(colour_of(s, (pose){.action = "fallen", .elapsed_ms = 150}), GREEN);
}

static void a_flash_is_white_and_a_fade_shows_what_is_behind(void **state) {
    stage *s = *state;
    assert_int_equal(colour_of(s, (pose){.flash = true}), WHITE);
    assert_in_range(colour_of(s, (pose){.facing = FACING_LEFT, .fade = 128}) & BLUE, 125, 131);
    assert_int_equal(colour_of(s, (pose){.facing = FACING_LEFT}), RED);
}

static void each_failure_is_reported_once(void **state) {
    stage *s = *state;
    for (int frame = 0; frame < 3; frame++) {
        assert_null(sprites_get(s->sprites, "ghost"));
        assert_null(sprites_get(s->sprites, "../hero"));
        assert_null(pictures_texture(s->pictures, "huge.png"));
        assert_null(pictures_texture(s->pictures, "art/sprites/hero.tsx"));
        sprite_draw(&(pose){0}, (SDL_Point){0, 0});
    }
    static const char *const causes[] = {"art/sprites/ghost.tsx", "only have letters", "8193 x 1", "not a PNG or JPEG"};
    error err;
    for (int i = 0; i < COUNT_OF(causes); i++) {
        assert_true(pictures_take_error(s->pictures, &err));
        assert_contains(err.message, causes[i]);
    }
    assert_false(pictures_take_error(s->pictures, &err));
}

static void a_scene_is_refused_if_a_picture_is_missing_or_lacks_a_tile(void **state) {
    static const char *const cases[][2] = {
        {MAP("<imagelayer><image source='sky.png'/></imagelayer>"), "maps/m.tmx:2: cannot read maps/sky.png"},
        {MAP("<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='sheet.png'/></tileset>" CSV(
             "1,1,1,5")),
         "maps/m.tmx:2: maps/sheet.png, of 64 x 64 pixels, is too small"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        map *m = load_map(cases[i][0]);
        error err;
        assert_null(scene_create(((stage *)*state)->pictures, m, &err));
        assert_contains(err.message, cases[i][1]);
        map_destroy(m);
    }
}

static void tiles_are_flipped_and_animated(void **state) {
    stage *s = *state;
    set_scene(s, MAP(SHEET("<tile id='0'>" FRAMES("1", "2") "</tile>") CSV("1,2147483652,1073741828,2684354564")));

    draw(s, (scene_view){.time_ms = 120});

    assert_int_equal(colour_at(s, 0, 0), GREEN);
    assert_int_equal(colour_at(s, 62, 0), WHITE);
    assert_int_equal(colour_at(s, 1, 63), WHITE);
    assert_int_equal(colour_at(s, 63, 33), WHITE);
    assert_int_equal(colour_at(s, 63, 48), BLACK);
}

#define ACTORS(objects) "<objectgroup name='actors'>" objects "</objectgroup>"
#define DEEP_RED "<tile id='1'>" PROPERTIES(PROPERTY("depth", "-10")) "</tile>"

static void figures_sort_among_props_by_their_feet_and_under_later_layers(void **state) {
    stage *s = *state;
    set_scene(s, MAP(SHEET(DEEP_RED) ACTORS("<object gid='2' x='16' y='50'/>") CSV("0,3,0,0")));
    figure f = {.pose.sprite = sprites_get(s->sprites, "hero"), .feet = {32, 39}};

    draw(s, (scene_view){.figures = &f, .figure_count = 1});
    assert_int_equal(colour_at(s, 20, 30), RED);

    f.depth = 1;
    draw(s, (scene_view){.figures = &f, .figure_count = 1});
    assert_int_equal(colour_at(s, 20, 30), GREY);
    assert_int_equal(colour_at(s, 40, 30), GREEN);
}

static void a_ground_figure_lies_under_everyone(void **state) {
    stage *s = *state;
    set_scene(s, MAP(""));
    figure both[] = {{.pose.sprite = sprites_get(s->sprites, "hero"), .feet = {16, 32}},
                     {.pose = {sprites_get(s->sprites, "puddle"), "play"}, .feet = {16, 48}}};

    draw(s, (scene_view){.figures = both, .figure_count = 2});

    assert_int_equal(colour_at(s, 16, 20), GREY);
    assert_int_equal(colour_at(s, 16, 46), GREEN);
}

// A red tile whose shadow, a whole square, falls one tile to its right.
#define CASTER "<tile id='1'>" PROPERTIES(PROPERTY("shadow", "0") PROPERTY("shadow_x", "32")) "</tile>"

static void shadows_are_cool_have_a_lighter_rim_and_never_stack(void **state) {
    stage *s = *state;
    set_scene(s, MAP(SHEET(CASTER) CSV("1,1,1,1") ACTORS("<object gid='2' x='-16' y='48'/>")));
    figure f = {.pose.sprite = sprites_get(s->sprites, "hero"), .feet = {36, 44}, .lift = 100};
    draw(s, (scene_view){0});
    int core = colour_at(s, 40, 40);
    assert_true(core >> 16 < (core & BLUE));
    assert_in_range(colour_at(s, 47, 30), core + 1, GREY - 1);
    assert_int_equal(colour_at(s, 52, 40), GREY);

    draw(s, (scene_view){.figures = &f, .figure_count = 1});

    assert_int_equal(colour_at(s, 40, 40), core);
    assert_int_equal(colour_at(s, 52, 40), core);
}

static void culling_never_changes_what_is_seen(void **state) {
    stage *s = *state;
    set_scene(s, MAP(SHEET(CASTER "<tileoffset x='-9' y='13'/>") CSV("1,1,1,1") "<group offsetx='5' offsety='-7'>" //
                     CSV("2,0,4,2684354564") "</group>" ACTORS("<object gid='2' x='-20' y='40'/>")));
    static int whole[SIDE][SIDE];
    draw(s, (scene_view){0});
    for (int i = 0; i < SIDE * SIDE; i++) whole[i / SIDE][i % SIDE] = colour_at(s, i % SIDE, i / SIDE);
    dice d = {3};
    for (int trial = 0; trial < 300; trial++) {
        SDL_Rect camera = {dice_between(&d, 1 - SIDE, SIDE - 1), dice_between(&d, 1 - SIDE, SIDE - 1), SIDE, SIDE};
        draw(s, (scene_view){.camera = camera});
        for (int i = 0; i < SIDE * SIDE; i++) {
            SDL_Point p = {i % SIDE, i / SIDE};
            if (SDL_PointInRect(&p, &camera))
                assert_int_equal(colour_at(s, p.x - camera.x, p.y - camera.y), whole[p.y][p.x]);
        }
    }
}

static int count_colour(stage *s, int colour, SDL_Rect area) {
    int count = 0;
    for (int i = 0; i < area.w * area.h; i++) count += colour_at(s, area.x + i % area.w, area.y + i / area.w) == colour;
    return count;
}

static void a_text_is_written_in_its_turn_over_the_background_colour(void **state) {
    stage *s = *state;
    set_scene(s, "<map width='1' height='1' tilewidth='32' tileheight='32' backgroundcolor='#ff0000ff'>" SHEET("") //
              OBJECTS("<object gid='2' x='30' y='40'/><object x='10' y='20' width='40' height='14'>"
                      "<text color='#00ff00' pixelsize='12' underline='1'>Innkeep</text></object>") "</map>");

    draw(s, (scene_view){.camera.x = 5});

    assert_int_equal(count_colour(s, BLUE, (SDL_Rect){0, 0, 5, 64}), 5 * 64);
    assert_int_equal(count_colour(s, GREEN, (SDL_Rect){5, 32, 20, 1}), 20);
    assert_int_equal(count_colour(s, GREEN, (SDL_Rect){25, 20, 20, 14}), 0);
    assert_int_equal(colour_at(s, 25, 20), RED);
    assert_int_equal(colour_at(s, 63, 63), BLUE);
}

static void a_layer_with_parallax_follows_the_camera_in_part(void **state) {
    stage *s = *state;
    set_scene(s, MAP("<imagelayer parallaxx='0.5'><image source='sheet.png' trans='ff0000'/></imagelayer>"));

    draw(s, (scene_view){.camera.x = 8});

    assert_int_equal(colour_at(s, 11, 0), BLACK);
    assert_int_equal(colour_at(s, 12, 0), GREY);
    assert_int_equal(colour_at(s, 50, 0), BLACK);
}

static void ambience_repeats_over_everyone_stays_with_the_map_and_drifts(void **state) {
    stage *s = *state;
    const figure walker = {{sprites_get(s->sprites, "hero")}, {48, 32}};
    set_scene(s,
              MAP(PROPERTIES(PROPERTY("ambience", "fog") PROPERTY("ambience_x", "-16") PROPERTY("ambience_y", "0"))));
    assert_true(scene_add_ambience(s->scene, &(error){0}));
    draw(s, (scene_view){.figures = &walker, .figure_count = 1});
    assert_int_equal(colour_at(s, 33, 32), WHITE);
    assert_int_equal(colour_at(s, 40, 8), RED);
    draw(s, (scene_view){.camera = {3 * SIDE + 10, -SIDE}});
    assert_int_equal(colour_at(s, 23, 32), WHITE);
    draw(s, (scene_view){.time_ms = 3000});
    assert_int_equal(colour_at(s, 33 - 48 + SIDE, 32), WHITE);
    draw(s, (scene_view){.content = SCENE_SCENERY});
    assert_int_equal(colour_at(s, 33, 32), BLACK);
}

static void a_missing_ambience_names_the_maps_line(void **state) {
    stage *s = *state;
    error err;
    set_scene(s, MAP(PROPERTIES(PROPERTY("ambience", "mist"))));
    assert_false(scene_add_ambience(s->scene, &err));
    assert_contains(err.message, "maps/m.tmx:2: ");
    assert_contains(err.message, "art/ambience/mist.png");
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void a_text_is_translated_and_any_size_of_it_draws(void **state) {
    stage *s = *state;
    const test_file catalogue[] = {{"fr.po", "msgid \"I\"\nmsgstr \"III\"\n"}, {NULL}};
    translator *french = translator_create();
    assert_true(translator_load(french, test_files_resolver(&(test_files){catalogue}), "fr.po", &(error){0}));
    set_scene(s, MAP(OBJECTS("<object width='60' height='14'><text color='#00ff00' pixelsize='12'>I</text></object>"
                             "<object x='-999999' y='-999999' width='1000000' height='1000000' rotation='1'>"
                             "<text pixelsize='8192' wrap='1'>Vast</text></object>"
                             "<object width='9' height='9'><text pixelsize='0' wrap='1'>None</text></object>"
                             "<object width='9' height='9'><text/></object>")));
    const SDL_Rect all = {0, 0, SIDE, SIDE};
    draw(s, (scene_view){0});
    int one_letter = count_colour(s, GREEN, all);

    draw(s, (scene_view){.translator = french});

    assert_true(one_letter > 0);
    assert_int_equal(count_colour(s, GREEN, all), 3 * one_letter);
    translator_destroy(french);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(a_missing_action_falls_back_on_walking_or_standing),
        STAGED(an_animation_loops_unless_it_holds_its_last_frame),
        STAGED(a_flash_is_white_and_a_fade_shows_what_is_behind),
        STAGED(each_failure_is_reported_once),
        STAGED(a_scene_is_refused_if_a_picture_is_missing_or_lacks_a_tile),
        STAGED(tiles_are_flipped_and_animated),
        STAGED(figures_sort_among_props_by_their_feet_and_under_later_layers),
        STAGED(a_ground_figure_lies_under_everyone),
        STAGED(shadows_are_cool_have_a_lighter_rim_and_never_stack),
        STAGED(culling_never_changes_what_is_seen),
        STAGED(a_text_is_written_in_its_turn_over_the_background_colour),
        STAGED(a_layer_with_parallax_follows_the_camera_in_part),
        STAGED(ambience_repeats_over_everyone_stays_with_the_map_and_drifts),
        STAGED(a_missing_ambience_names_the_maps_line),
        STAGED(a_text_is_translated_and_any_size_of_it_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
