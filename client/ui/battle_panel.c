// battle_panel.c: lays out the battle's windows round the state of its menu.
#include "client/ui/battle_panel.h"

#include <stdio.h>
#include <string.h>

#include "client/ui/menu.h"
#include "client/ui/status.h"
#include "shared/base/number.h"

enum { COMMANDS_WIDTH = 176, COLUMN_WIDTH = 76, LIST_ROWS = 4, POINTER_CEILING = 52 };

static const struct {
    const char *label, *about;
} verbs[(VERB_FLEE + 1)] = {
    [VERB_ATTACK] = {MESSAGE_ID("Attack"), MESSAGE_ID("Strike one foe")},
    [VERB_TECH] = {MESSAGE_ID("Tech"), MESSAGE_ID("Spend MP on a special move")},
    [VERB_ITEM] = {MESSAGE_ID("Item"), MESSAGE_ID("Use something from the party's bag")},
    [VERB_GUARD] = {MESSAGE_ID("Guard"), MESSAGE_ID("Take less damage until the next turn")},
    [VERB_FLEE] = {MESSAGE_ID("Flee"), MESSAGE_ID("Try to lead the party to safety")},
};

const char *verb_label(verb which) { return verbs[which].label; }

static void draw_banner(const ui *u, const char *title, const char *detail) {
    int width = SCREEN_WIDTH - 2 * SCREEN_MARGIN;
    phrase rest = {0};
    if (title[0] && detail[0])
        snprintf(rest.words, sizeof rest.words, "%s%s", tr(u, ": "), detail);
    else
        TEXT_COPY(rest.words, detail);
    int title_width = min_int(ui_width(u, title, FONT_BODY), width / 2);
    int rest_width = min_int(ui_width(u, rest.words, FONT_BODY), width - 24 - title_width);
    int x = (SCREEN_WIDTH - title_width - rest_width) / 2;
    skin_window(u, (SDL_Rect){SCREEN_MARGIN, BANNER_Y, width, STRIP_HEIGHT});
    ui_write(u, title, x, BANNER_Y + 3, (style){COLOUR_GOLD, .max_width = title_width});
    ui_write(u, rest.words, x + title_width, BANNER_Y + 3, (style){.max_width = rest_width});
}

static const char *target_label(const battle_menu *m, const view *v, const client_state *state) {
    const actor_view *target = view_actor(v, m->target);
    if (!target) return "";
    if (!battle_menu_aims_at_all(m, state)) return target->label;
    return target->flags & ACTOR_IS_FOE ? MESSAGE_ID("All foes") : MESSAGE_ID("All allies");
}

// What the fighters do comes first, except while the player is reading a list.
static void choose_banner(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state) {
    const move_entry *move = battle_menu_move(m, state);
    const char *title = tr(u, move ? move->label : verbs[m->verb].label);
    if (m->step == CHOOSING_MOVE && move)
        draw_banner(u, title, tr(u, move->about));
    else if (s->cues.banner.words[0])
        draw_banner(u, "", s->cues.banner.words);
    else if (m->step == CHOOSING_TARGET)
        draw_banner(u, title, tr(u, target_label(m, v, state)));
    else if (m->step == CHOOSING_VERB)
        draw_banner(u, title, tr(u, verbs[m->verb].about));
}

static colour verb_ink(const battle_menu *m, verb which, const view *v, const client_state *state) {
    battle_option options[MAX_OPTIONS];
    if ((which == VERB_TECH || which == VERB_ITEM) && battle_menu_options(m, which, v, state, options) == 0)
        return which == m->verb ? COLOUR_FAINT : COLOUR_DISABLED;
    if (which == m->verb) return COLOUR_CHOSEN;
    return m->step == CHOOSING_VERB ? COLOUR_CREAM : COLOUR_FAINT;
}

static void draw_verbs(const ui *u, const battle_menu *m, const view *v, const client_state *state, SDL_Rect area) {
    for (int i = 0; i < (VERB_FLEE + 1); i++) {
        int x = area.x + 32 + i / VERB_ROWS * COLUMN_WIDTH;
        int y = area.y + (area.h - VERB_ROWS * LINE_HEIGHT) / 2 + i % VERB_ROWS * LINE_HEIGHT;
        if ((verb)i == m->verb && m->step == CHOOSING_VERB) skin_cursor(u, x, y, 62);
        ui_write(u, tr(u, verbs[i].label), x, y, (style){verb_ink(m, (verb)i, v, state)});
    }
}

static int count_foes_called(const actor_view *from, const actor_view *end, const char *label) {
    int count = 0;
    for (const actor_view *a = from; a < end; a++) count += view_can_aim(a, AIM_FOE) && strcmp(a->label, label) == 0;
    return count;
}

// Between turns, the command window names the foes.
static void draw_foes(const ui *u, const view *v, SDL_Rect area) {
    const actor_view *end = v->actors + v->actor_count;
    int y = area.y + 7;
    for (const actor_view *a = v->actors; a < end && y + LINE_HEIGHT < area.y + area.h; a++) {
        if (!view_can_aim(a, AIM_FOE) || count_foes_called(v->actors, a, a->label) > 0) continue;
        char count[16];
        snprintf(count, sizeof count, "%d", count_foes_called(a, end, a->label));
        ui_write(u, tr(u, a->label), area.x + 14, y, (style){COLOUR_FAINT, .max_width = area.w - 42});
        ui_write(u, count, area.x + area.w - 14, y, (style){COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT});
        y += LINE_HEIGHT;
    }
}

static void draw_list(const ui *u, const battle_menu *m, const view *v, const client_state *state, int bottom) {
    battle_option options[MAX_OPTIONS];
    menu_item items[MAX_OPTIONS];
    menu list = {items, battle_menu_options(m, m->verb, v, state, options), .max_rows = LIST_ROWS};
    for (int i = 0; i < list.count; i++) {
        text amount = text_of(m->verb == VERB_TECH ? MESSAGE_ID("{1} MP") : MESSAGE_ID("×{1}"));
        text_add_number(&amount, options[i].figure);
        items[i] = (menu_item){tr(u, options[i].move->label), .disabled = !options[i].affordable};
        TEXT_COPY(items[i].detail, ui_format(u, &amount).words);
        if (options[i].what == m->what) list.cursor = i;
    }
    SDL_Point size = menu_size(u, &list);
    menu_draw(u, &list, (SDL_Rect){SCREEN_MARGIN, bottom - size.y, max_int(size.x, COMMANDS_WIDTH), size.y});
}

static SDL_Point above(const ui *u, const stage *s, const actor_view *a) {
    SDL_Point tip = stage_head_of(s, u, a);
    tip.y = max_int(tip.y - 2, POINTER_CEILING);
    return tip;
}

// Beside the spot where this player's own hand would point, one name above another.
static void draw_friends_targets(const ui *u, const stage *s, const view *v, const actor_view *target) {
    SDL_Point at = above(u, s, target);
    for (const seat_view *friend = v->seats; friend < v->seats + PARTY_SEATS; friend ++) {
        if (!friend->taken || friend->target != target->id || friend->awaits_me) continue;
        if (friend - v->seats == v->my_seat || friend->state != TURN_READY) continue;
        const char *name = friend->player[0] ? friend->player : tr(u, friend->label);
        skin_icon(u, ICON_HAND_LEFT, at.x + 10, at.y - 4);
        skin_tag(u, name, at.x + 32, at.y - 7, (style){COLOUR_KEYWORD, FONT_SMALL});
        at.y -= 14;
    }
}

static void draw_pointers(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state) {
    for (const actor_view *a = v->actors; a < v->actors + v->actor_count; a++) {
        SDL_Point tip = above(u, s, a);
        draw_friends_targets(u, s, v, a);
        if (battle_menu_points_at(m, state, a)) {
            if (ui_blink(u)) skin_icon_above(u, ICON_HAND_DOWN, tip);
        } else if (m->step != CHOOSING_NOTHING && a->id == v->seats[m->seat].actor) {
            skin_icon_above(u, ICON_MARKER, (SDL_Point){tip.x, tip.y - (ui_blink(u) ? 0 : 2)});
        }
    }
}

void battle_panel_draw(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state) {
    SDL_Rect commands = status_battle_area(v);
    commands.x = SCREEN_MARGIN;
    commands.w = COMMANDS_WIDTH;
    draw_pointers(u, m, s, v, state);
    status_draw_battle(u, v, m->step == CHOOSING_NOTHING ? NULL : &v->seats[m->seat]);
    skin_window(u, commands);
    if (m->step == CHOOSING_NOTHING)
        draw_foes(u, v, commands);
    else
        draw_verbs(u, m, v, state, commands);
    if (m->step == CHOOSING_MOVE) draw_list(u, m, v, state, commands.y - 3);
    choose_banner(u, m, s, v, state);
}
