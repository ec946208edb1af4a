// battle_pointers.c: places the pointers above heads, and below the banner.
#include "client/ui/battle_pointers.h"

#include "client/ui/battle_words.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { CEILING = 52, BEAT_MS = 400, BLINK_MS = 640, BLINK_OFF_MS = 120, NAME_HEIGHT = 14 };

// Beside the spot where this player's own hand would point, one name below another.
static void draw_friends(const ui *u, const view *v, const actor_view *target, SDL_Point tip) {
    int y = tip.y - 14;
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++) {
        if (!hero->taken || hero->is_mine || hero->state != TURN_READY || hero->target != target->id) continue;
        skin_icon(u, ICON_HAND_LEFT, tip.x + 10, y + 3);
        skin_tag(u, player_name(u, hero), tip.x + 32, y, (style){COLOUR_KEYWORD, FONT_SMALL});
        y += NAME_HEIGHT;
    }
}

static bool has_number_at(const ui *u, const stage *s, SDL_Point tip) {
    SDL_Rect on_map = {tip.x + s->camera.at.x, tip.y + s->camera.at.y - POPUP_HEIGHT, 1, POPUP_HEIGHT};
    return !popups_leave_free(&s->cues.popups, on_map, u->now_ms);
}

// The hand rises above a number, and the rest give way to it. It starts its blink afresh when it moves, so that it is
// seen there at once.
void battle_pointers_draw(const ui *u, const battle_menu *m, const stage *s, const view *v) {
    bool is_lit = ui_since_ms(u, s->aimed_ms) % BLINK_MS < BLINK_MS - BLINK_OFF_MS;
    int bob = u->now_ms % BEAT_MS < BEAT_MS / 2 ? 0 : 2;
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++) {
        SDL_Point tip = stage_head_of(s, u, a);
        tip.y = max_int(tip.y - 2, CEILING);
        bool has_room = !has_number_at(u, s, tip);
        if (has_room) draw_friends(u, v, a, tip);
        tip.y -= has_room ? bob : POPUP_HEIGHT;
        bool is_touched = aiming_touches(&s->aimed, v, a);
        bool is_pointed_at = is_touched && (a->id == s->aimed.target || aim_is_at_a_side(s->aimed.how));
        bool is_commanded = m->step >= CHOOSING_VERB && a->id == v->seats[m->seat].actor;
        if (is_pointed_at && is_lit)
            skin_icon_above(u, ICON_HAND_DOWN, tip);
        else if (has_room && (is_touched || is_commanded))
            skin_icon_above(u, ICON_MARKER, tip);
    }
}
