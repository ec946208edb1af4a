// party_panel.c: the panel's three windows.
#include "client/ui/party_panel.h"

#include <string.h>

#include "client/ui/hint.h"
#include "client/ui/menu.h"
#include "client/ui/status.h"
#include "shared/base/number.h"

enum { LEFT = 48, WIDTH = SCREEN_WIDTH - 2 * LEFT, TOP = 52, CHOICES_WIDTH = 216, GAP = 4 };

static const char *const labels[PANEL_CHOICES] = {
    [PANEL_RESUME] = MESSAGE_ID("Resume"),           [PANEL_ADMIT] = MESSAGE_ID("Admit {1}"),
    [PANEL_TURN_AWAY] = MESSAGE_ID("Turn {1} away"), [PANEL_COPY_INVITE] = MESSAGE_ID("Copy invite"),
    [PANEL_QUIT] = MESSAGE_ID("Quit to title"),
};

typedef struct {
    panel_choice all[PANEL_CHOICES];
    int count, cursor;
} offered;

static offered offer(const party_panel *panel, const client_state *state) {
    offered choices = {0};
    for (panel_choice c = PANEL_RESUME; c < PANEL_CHOICES; c++) {
        if ((c == PANEL_ADMIT || c == PANEL_TURN_AWAY) && !state->knock.serial) continue;
        if (c == panel->chosen) choices.cursor = choices.count;
        choices.all[choices.count++] = c;
    }
    return choices;
}

void party_panel_open(party_panel *panel, const ui *u, const client_state *state) {
    *panel = (party_panel){true, state->knock.serial ? PANEL_ADMIT : PANEL_RESUME};
    audio_play(u->audio, SOUND_WINDOW);
}

panel_choice party_panel_press(party_panel *panel, const ui *u, const client_state *state, const press *p) {
    offered choices = offer(panel, state);
    menu_move(u, &choices.cursor, choices.count, p);
    panel->chosen = choices.all[choices.cursor];
    if (press_is(p, ACTION_CANCEL) || press_is(p, ACTION_PANEL)) {
        audio_play(u->audio, SOUND_CANCEL);
        panel->open = false;
    }
    if (!press_is(p, ACTION_CONFIRM)) return PANEL_NOTHING;
    audio_play(u->audio, SOUND_CONFIRM);
    panel->open = false;
    return panel->chosen;
}

static void write_amount(const ui *u, const char *id, int32_t number, int x, int y, style how) {
    text amount = text_of(id);
    text_add_number(&amount, number);
    ui_write(u, ui_format(u, &amount).words, x, y, how);
}

// Returns the y below it.
static int draw_heroes(const ui *u, const view *v, const client_state *state) {
    SDL_Rect area = {LEFT, TOP, WIDTH, status_battle_area(v).h + STATUS_ROW_HEIGHT + 8};
    int right = LEFT + WIDTH - 14;
    skin_window(u, area);
    skin_tab(u, area, state->joined.party);
    int y = TOP + 11;
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++) {
        if (!hero->taken) continue;
        status_draw_vitals(u, hero, LEFT + 4, y, hero - v->seats == v->my_seat ? COLOUR_GOLD : COLOUR_CREAM);
        write_amount(u, MESSAGE_ID("Level {1}"), hero->level, LEFT + STATUS_VITALS_WIDTH + 12, y, (style){0});
        ui_write(u, hero->player, right, y, (style){COLOUR_KEYWORD, .align = ALIGN_RIGHT, .max_width = 140});
        y += STATUS_ROW_HEIGHT;
    }
    write_amount(u, MESSAGE_ID("{1} gold"), v->gold, right, area.y + area.h - 24,
                 (style){COLOUR_GOLD, .align = ALIGN_RIGHT});
    return area.y + area.h + GAP;
}

// A message id.
static const char *whereabouts(const member_entry *member, const view *v, content *maps) {
    if (!member->online) return MESSAGE_ID("away");
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++) {
        if (!hero->taken || strcmp(hero->player, member->name) != 0) continue;
        const map *place = content_map(maps, hero->map_id, &(error){0});
        return place ? properties_string(&place->properties, "title", hero->map_id) : hero->map_id;
    }
    return MESSAGE_ID("watching");
}

static void draw_members(const ui *u, const view *v, const members_message *members, content *maps, SDL_Rect area) {
    skin_window(u, area);
    for (int i = 0; i < members->count; i++) {
        const member_entry *member = &members->all[i];
        int y = area.y + 7 + i * LINE_HEIGHT;
        ui_write(u, member->name, area.x + 14, y,
                 (style){member->online ? COLOUR_CREAM : COLOUR_FAINT, .max_width = area.w / 2 - 18});
        ui_write(u, tr(u, whereabouts(member, v, maps)), area.x + area.w - 14, y,
                 (style){member->online ? COLOUR_LABEL : COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT, area.w / 2 - 14});
    }
}

void party_panel_draw(const party_panel *panel, const ui *u, const view *v, const client_state *state, content *maps) {
    offered choices = offer(panel, state);
    phrase worded[PANEL_CHOICES];
    menu_item items[PANEL_CHOICES] = {0};
    for (int i = 0; i < choices.count; i++) {
        worded[i] = ui_format_with(u, labels[choices.all[i]], state->knock.name);
        items[i].label = worded[i].words;
    }
    menu list = {items, choices.count, choices.cursor};
    skin_veil(u, 90);
    int y = draw_heroes(u, v, state);
    int height = max_int(menu_size(u, &list).y, 15 + state->members.count * LINE_HEIGHT);
    menu_draw(u, &list, (SDL_Rect){LEFT, y, CHOICES_WIDTH, height});
    draw_members(u, v, &state->members, maps,
                 (SDL_Rect){LEFT + CHOICES_WIDTH + GAP, y, WIDTH - CHOICES_WIDTH - GAP, height});
    hint_draw(u);
}
