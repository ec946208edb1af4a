// scribe_test.c: how often a map's texts are inked.
#include "client/render/inking.h"
#include "client/render/scribe.h"
#include "shared/base/memory.h"
#include "tests/support/hook.h"
#include "tests/unit/map/tmx.h"

enum { WIDTH = 640, HEIGHT = 360 };

HOOK(inking_of);

inking hook_inking_of(typeface *face, const map_object *text, const char *words, SDL_Rect part) {
    ++*mock_ptr_type(int *);
    return real_inking_of(face, text, words, part);
}

// Draws the map's one text with so many different words, and again with the camera a step further on.
static void assert_inked_once(const char *tmx, int texts, int squares_each) {
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    scribe *s = scribe_create(renderer, &(error){0});
    map *m = load_map(tmx);
    int inked = 0;
    will_return_always(hook_inking_of, &inked);

    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < texts; i++) {
            char words[16];
            snprintf(words, sizeof words, "%d", i);
            scribe_draw(s, m->objects, words, 1, (SDL_Rect){frame, 0, WIDTH, HEIGHT});
        }
        assert_int_equal(inked, texts * squares_each);
    }
    map_destroy(m);
    scribe_destroy(s);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
}

TEST(a_crowd_of_texts_is_inked_once) {
    assert_inked_once(MAP(OBJECTS("<object x='9' y='9' width='60' height='20'><text>0</text></object>")), 2000, 1);
}

TEST(texts_in_large_boxes_are_kept_at_the_size_of_their_ink) {
    assert_inked_once(MAP(OBJECTS("<object x='9' y='9' width='1000' height='1000'><text>0</text></object>")), 50, 1);
}

TEST(of_a_vast_text_only_what_shows_is_inked) {
    assert_inked_once(
        MAP(OBJECTS(
            "<object x='-900' y='-900' width='900000' height='900000'><text pixelsize='8192'>0</text></object>")),
        1, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_of_texts_is_inked_once),
        cmocka_unit_test(texts_in_large_boxes_are_kept_at_the_size_of_their_ink),
        cmocka_unit_test(of_a_vast_text_only_what_shows_is_inked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
