// places.c: finds the place underfoot, and labels it.
#include "client/ui/places.h"

#include <string.h>

#include "shared/base/number.h"

static const actor_view *free_hero(const view *v) {
    return v->mode == MODE_FIELD && !v->locked && !v->fading ? stage_own_hero(v) : NULL;
}

const map_object *place_underfoot(const view *v) {
    const actor_view *hero = free_hero(v);
    for (int i = 0; hero && i < v->map->object_count; i++) {
        const map_object *one = &v->map->objects[i];
        if (map_object_is(one, "place") && map_object_covers(one, hero->at)) return one;
    }
    return NULL;
}

const char *place_name(const map_object *place) { return properties_string(&place->properties, "title", ""); }

static void draw_title(const stage *s, const ui *u, const map_object *place, const actor_view *hero) {
    enum { ABOVE_NAME_TAGS = 34 };
    phrase title = ui_heading(u, place_name(place));
    SDL_Point top = camera_project(&s->camera, (point){place->bounds.x + place->bounds.width / 2, place->bounds.y});
    int half = ui_width(u, title.words, FONT_BODY) / 2 + SCREEN_MARGIN;
    int y = top.y - sprite_height(sprites_get(u->sprites, hero->sprite)) - ABOVE_NAME_TAGS;
    ui_write_outlined(u, title.words, clamp_int(top.x, half, SCREEN_WIDTH - half), max_int(y, SCREEN_MARGIN),
                      (style){COLOUR_CHOSEN, .align = ALIGN_CENTRE});
}

void places_draw(const stage *s, const ui *u, const view *v) {
    const actor_view *hero = free_hero(v);
    const map_object *place = place_underfoot(v);
    if (!hero || (!place && !v->at_save_point)) return;
    if (place) draw_title(s, u, place, hero);
    SDL_Point feet = camera_project(&s->camera, hero->at);
    phrase prompt = ui_prompt(u, place ? MESSAGE_ID("*{1}* enter") : MESSAGE_ID("*{1}* save"), ACTION_CONFIRM);
    ui_write_outlined(u, prompt.words, feet.x, feet.y + 3, (style){.size = FONT_SMALL, .align = ALIGN_CENTRE});
}
