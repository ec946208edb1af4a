// party_panel.c: the panel's three windows.
#include "client/ui/party_panel.h"

#include "client/ui/hint.h"
#include "client/ui/menu.h"
#include "client/ui/status.h"
#include "shared/base/number.h"

enum {
    LEFT = 48,
    WIDTH = SCREEN_WIDTH - 2 * LEFT,
    TOP = 40,
    CHOICES_WIDTH = 240,
    PLAYER_WIDTH = 140,
    GAP = 4,
    MAX_ROWS = 10,
    MIN_ROWS = 5
};

phrase party_panel_label(const ui *u, const panel_entry *entry) {
    return ui_format_with(u, entry->label, entry->name ? entry->name : "");
}

const char *place_title(content *maps, const char *map_id) {
    const map *place = content_map(maps, map_id, &(error){0});
    return place ? properties_string(&place->properties, "title", map_id) : map_id;
}

// Returns the y below it.
static int draw_heroes(const ui *u, const view *v, const client_state *state) {
    SDL_Rect area = {LEFT, TOP, WIDTH, status_battle_area(v).h + STATUS_ROW_HEIGHT + 8};
    int right = LEFT + WIDTH - 14;
    skin_window(u, area);
    skin_tab(u, area, state->joined.party);
    int excess = status_name_excess(u, v, PLAYER_WIDTH / 3);
    int y = TOP + 11;
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++) {
        if (!hero->taken) continue;
        status_draw_vitals(u, hero, (SDL_Point){LEFT + 4, y}, excess,
                           hero - v->seats == v->my_seat ? COLOUR_GOLD : COLOUR_CREAM);
        ui_write(u, ui_amount(u, MESSAGE_ID("Level {1}"), hero->level).words, LEFT + STATUS_VITALS_WIDTH + excess + 12,
                 y, (style){0});
        ui_write(u, hero->player, right, y,
                 (style){COLOUR_KEYWORD, .align = ALIGN_RIGHT, .max_width = PLAYER_WIDTH - excess});
        y += STATUS_ROW_HEIGHT;
    }
    ui_write(u, ui_amount(u, MESSAGE_ID("{1} gold"), v->gold).words, right, area.y + area.h - 24,
             (style){COLOUR_GOLD, .align = ALIGN_RIGHT});
    return area.y + area.h + GAP;
}

// A message id.
static const char *whereabouts(const members_message *members, int member, const view *v, content *maps) {
    if (!members->all[member].online) return MESSAGE_ID("away");
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++)
        if (hero->taken && hero->member == member) return place_title(maps, hero->map_id);
    return MESSAGE_ID("watching");
}

static void draw_members(const ui *u, const view *v, const members_message *members, content *maps, SDL_Rect area) {
    skin_window(u, area);
    for (int i = 0; i < members->count; i++) {
        const member_entry *member = &members->all[i];
        int y = area.y + 7 + i * LINE_HEIGHT;
        ui_write(u, member->name, area.x + 14, y,
                 (style){member->online ? COLOUR_CREAM : COLOUR_FAINT, .max_width = area.w / 2 - 18});
        ui_write(u, tr(u, whereabouts(members, i, v, maps)), area.x + area.w - 14, y,
                 (style){member->online ? COLOUR_LABEL : COLOUR_FAINT, FONT_SMALL, ALIGN_RIGHT, area.w / 2 - 14});
    }
}

// A message id, or NULL for an entry that speaks for itself.
static const char *explanation_of(const panel_entry *entry) {
    if (entry->request == REQUEST_WAIT_FOR_ALL)
        return MESSAGE_ID("Story text goes on once everyone has confirmed. Choose whether it also goes on 8 seconds "
                          "after the first of you has.");
    if (entry->request == REQUEST_AUTO)
        return MESSAGE_ID("In battle, the heroes that nobody holds can take your commands or play by themselves.");
    return NULL;
}

static void draw_explanation(const ui *u, const char *id, colour ink, SDL_Rect area) {
    skin_window(u, area);
    ui_paragraph(u, tr(u, id), area.x + 14, area.y + 7, (style){ink, .max_width = area.w - 28});
}

void party_panel_draw(const party_menu *m, const ui *u, const party_facts *facts, content *maps,
                      const char *quit_warning) {
    const members_message *members = &facts->state->members;
    panel_offer offer = party_menu_offer(m, facts);
    phrase worded[PANEL_MAX_ENTRIES];
    menu_item items[PANEL_MAX_ENTRIES] = {0};
    for (int i = 0; i < offer.count; i++) {
        worded[i] = party_panel_label(u, &offer.all[i]);
        items[i].label = worded[i].words;
    }
    skin_veil(u, 90);
    int y = draw_heroes(u, facts->view, facts->state);
    int height = 15 + clamp_int(max_int(offer.count, members->count), MIN_ROWS, MAX_ROWS) * LINE_HEIGHT;
    menu_draw(u, &(menu){items, offer.count, offer.cursor, MAX_ROWS}, (SDL_Rect){LEFT, y, CHOICES_WIDTH, height});
    SDL_Rect side = {LEFT + CHOICES_WIDTH + GAP, y, WIDTH - CHOICES_WIDTH - GAP, height};
    const char *explanation = explanation_of(&offer.all[offer.cursor]);
    if (m->page == PAGE_QUIT)
        draw_explanation(u, quit_warning, COLOUR_WARNING, side);
    else if (m->page == PAGE_REMOVAL)
        draw_explanation(u,
                         MESSAGE_ID("They leave the party at once, and the invites copied so far stop leading into it. "
                                    "The heroes and the bag stay."),
                         COLOUR_WARNING, side);
    else if (explanation)
        draw_explanation(u, explanation, COLOUR_LABEL, side);
    else
        draw_members(u, facts->view, members, maps, side);
    hint_draw(u);
}
