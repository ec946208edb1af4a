// battle_panel.c: lays out the battle's windows round the state of its menu.
#include "client/ui/battle_panel.h"

#include <string.h>

#include "client/ui/battle_pointers.h"
#include "client/ui/battle_proposal.h"
#include "client/ui/menu.h"
#include "client/ui/status.h"
#include "shared/base/number.h"

enum { COMMANDS_WIDTH = 176, LIST_WIDTH = 212, COLUMN_WIDTH = 76, GAP = 3, SLIDE_MS = 200 };

static bool has_any_affordable(const battle_options *list) {
    for (int i = 0; i < list->count; i++)
        if (list->all[i].affordable) return true;
    return false;
}

static colour verb_ink(const battle_menu *m, verb which, const view *v, const client_state *state) {
    battle_options list = battle_options_of(m->seat, which, v, state);
    if (verb_has_options(which) && !has_any_affordable(&list)) return which == m->verb ? COLOUR_FAINT : COLOUR_DISABLED;
    if (which == m->verb) return COLOUR_CHOSEN;
    return m->step == CHOOSING_VERB ? COLOUR_CREAM : COLOUR_FAINT;
}

static void draw_verbs(const ui *u, const battle_menu *m, const view *v, const client_state *state, SDL_Rect area) {
    for (int place = 0; place < MENU_VERBS; place++) {
        verb which = battle_menu_verb(place);
        int x = area.x + 32 + place / VERB_ROWS * COLUMN_WIDTH;
        int y = area.y + (area.h - VERB_ROWS * LINE_HEIGHT) / 2 + place % VERB_ROWS * LINE_HEIGHT;
        if (which == m->verb && m->step == CHOOSING_VERB) skin_cursor(u, x, y, 58);
        ui_write(u, tr(u, verb_label(which)), x, y, (style){verb_ink(m, which, v, state)});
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
        int count = count_foes_called(a, end, a->label);
        ui_write(u, ui_heading(u, a->label).words, area.x + 12, y,
                 (style){COLOUR_FAINT, .max_width = area.w - (count > 1 ? 40 : 20)});
        if (count > 1)
            ui_write(u, ui_amount(u, MESSAGE_ID("×{1}"), count).words, area.x + area.w - 10, y,
                     (style){COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT});
        y += LINE_HEIGHT;
    }
}

// It takes the commands' place, so as to hide little of the fight, and at its widest the heroes' faces too.
static void draw_list(const ui *u, const battle_menu *m, const view *v, const client_state *state, SDL_Rect commands) {
    battle_options options = battle_options_of(m->seat, m->verb, v, state);
    menu_item items[MAX_OPTIONS];
    char labels[MAX_OPTIONS][LABEL_BYTES];
    menu list = {items, options.count, battle_options_find(&options, m->what), OPTION_ROWS};
    const char *unit = m->verb == VERB_ITEM ? MESSAGE_ID("×{1}") : MESSAGE_ID("{1} MP");
    for (int i = 0; i < list.count; i++) {
        TEXT_COPY(labels[i], ui_heading(u, options.all[i].move->label).words);
        items[i] = (menu_item){labels[i], .disabled = !options.all[i].affordable};
        TEXT_COPY(items[i].detail, ui_amount(u, unit, options.all[i].figure).words);
    }
    SDL_Point size = menu_size(u, &list);
    int height = max_int(size.y, commands.h);
    menu_draw(u, &list,
              (SDL_Rect){commands.x, commands.y + commands.h - height, size.x > commands.w ? LIST_WIDTH : commands.w,
                         height});
}

static void draw_wait(const ui *u, const view *v, const client_state *state, int bottom) {
    int member = v->party.waits_for;
    if (member < 0) return;
    phrase said = member == state->joined.member
                      ? ui_heading(u, MESSAGE_ID("Gauges wait"))
                      : ui_format_with(u, MESSAGE_ID("The gauges wait for {1}"), state->members.all[member].name);
    int right = SCREEN_WIDTH - SCREEN_MARGIN - GAP;
    skin_tag(u, said.words, right, bottom - LINE_HEIGHT, (style){COLOUR_KEYWORD, FONT_SMALL, ALIGN_RIGHT});
    skin_badge(u, BADGE_CLOCK, right - ui_width(u, said.words, FONT_SMALL) - BADGE_SIZE - 2 * GAP, bottom - BADGE_SIZE);
}

int battle_panel_top(const view *v) {
    return status_battle_area(v).y - (proposal_role_of(v).part == PART_NONE ? 0 : PROPOSAL_HEIGHT + GAP);
}

void battle_panel_draw(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state) {
    SDL_Rect heroes = status_battle_area(v);
    int left_ms = max_int(SLIDE_MS - ui_since_ms(u, s->camera.mode_began_ms), 0);
    heroes.y += (SCREEN_HEIGHT - heroes.y) * left_ms * left_ms / (SLIDE_MS * SLIDE_MS);
    SDL_Rect commands = {SCREEN_MARGIN, heroes.y, COMMANDS_WIDTH, heroes.h};
    battle_pointers_draw(u, m, s, v);
    status_draw_battle(u, v, state->statuses, heroes, m->step >= CHOOSING_VERB ? m->seat : -1);
    skin_window(u, commands);
    if (m->step < CHOOSING_VERB)
        draw_foes(u, v, commands);
    else
        draw_verbs(u, m, v, state, commands);
    int list_room = m->step == CHOOSING_MOVE ? LIST_WIDTH + GAP : 0;
    battle_banner_draw_proposal(u, m, v, state, (SDL_Point){SCREEN_MARGIN + list_room, battle_panel_top(v)});
    draw_wait(u, v, state, battle_panel_top(v) - GAP);
    if (m->step == CHOOSING_MOVE) draw_list(u, m, v, state, commands);
    battle_banner_draw(u, m, s, v, state);
}
