// battle_banner.c: chooses the banners' words, and fits them on one line or two.
#include "client/ui/battle_banner.h"

#include "client/core/roster.h"
#include "client/ui/battle_proposal.h"
#include "client/ui/battle_words.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    FULL_WIDTH = SCREEN_WIDTH - 2 * SCREEN_MARGIN,
    PADDING = 12,
    TEXT_WIDTH = FULL_WIDTH - 2 * PADDING,
    PROPOSAL_MS = 5000,
    HURRY_MS = 1500,
};

typedef struct {
    phrase title, detail; // Gold, then cream. Either may be empty.
} caption;

static bool is_blank(const caption *c) { return !c->title.words[0] && !c->detail.words[0]; }

static const char *joint_of(const ui *u, const caption *c) {
    return c->title.words[0] && c->detail.words[0] ? tr(u, ": ") : "";
}

// On one line.
static int width_of(const ui *u, const caption *c) {
    return ui_width(u, c->title.words, FONT_BODY) + ui_width(u, joint_of(u, c), FONT_BODY) +
           ui_width(u, c->detail.words, FONT_BODY);
}

// Of its window.
static int height_of(const ui *u, const caption *c) {
    if (width_of(u, c) <= TEXT_WIDTH) return STRIP_HEIGHT;
    int detail_height = ui_paragraph_size(u, c->detail.words, (style){.max_width = TEXT_WIDTH}).y;
    return STRIP_HEIGHT + detail_height - (c->title.words[0] ? 0 : LINE_HEIGHT);
}

// As wide as `least_width`, or as its words. Returns the y below it.
static int draw_caption(const ui *u, const caption *c, int y, int least_width) {
    int width = width_of(u, c);
    style wrapped = {.align = ALIGN_CENTRE, .max_width = TEXT_WIDTH};
    int title_height = c->title.words[0] ? LINE_HEIGHT : 0;
    SDL_Rect area = {.y = y, .w = clamp_int(width + 2 * PADDING, least_width, FULL_WIDTH), .h = height_of(u, c)};
    area.x = (SCREEN_WIDTH - area.w) / 2;
    skin_window(u, area);
    if (width <= TEXT_WIDTH) {
        int x = ui_write(u, c->title.words, (SCREEN_WIDTH - width) / 2, y + 3, (style){COLOUR_GOLD});
        ui_write(u, c->detail.words, ui_write(u, joint_of(u, c), x, y + 3, (style){0}), y + 3, (style){0});
    } else {
        ui_paragraph(u, c->detail.words, SCREEN_WIDTH / 2, y + 3 + title_height, wrapped);
        wrapped.colour = COLOUR_GOLD;
        ui_write(u, c->title.words, SCREEN_WIDTH / 2, y + 3, wrapped);
    }
    return y + area.h;
}

static phrase describe_target(const ui *u, const aiming *aimed, const view *v, const client_state *state) {
    const actor_view *target = view_actor(v, aimed->target);
    if (!target) return (phrase){0};
    if (aim_is_at_a_side(aimed->how))
        return ui_heading(u, aimed->how == AIM_ALL_FOES ? MESSAGE_ID("All foes") : MESSAGE_ID("All allies"));
    phrase said = fighter_described(u, v, state, target);
    int others = -1;
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++)
        others += aiming_touches(aimed, v, a);
    if (others <= 0) return said;
    text group = text_of(MESSAGE_ID("{1} and {2} more"));
    text_add_literal(&group, said.words);
    text_add_number(&group, others);
    return ui_format(u, &group);
}

static phrase describe_combo(const ui *u, const battle_menu *m, const view *v, const client_state *state) {
    battle_options list = battle_options_of(m->seat, VERB_COMBO, v, state);
    int row = battle_options_find(&list, m->what);
    text words = text_of(MESSAGE_ID("With *{1}*. {2}"));
    text_add_literal(&words, seats_named(u, v, row < 0 ? 0 : list.all[row].partners, seat_name).words);
    text_add_message(&words, state->combos[m->what].about);
    return ui_format(u, &words);
}

static caption describe_pointed(const ui *u, const battle_menu *m, const view *v, const client_state *state) {
    if (m->step < CHOOSING_VERB) return (caption){0};
    const move_entry *move = battle_menu_move(m, state);
    phrase title = ui_heading(u, move ? move->label : verb_label(m->verb));
    aiming aimed = battle_menu_aiming(m, v, state);
    if (m->step == CHOOSING_TARGET) return (caption){title, describe_target(u, &aimed, v, state)};
    if (move && m->verb == VERB_COMBO) return (caption){title, describe_combo(u, m, v, state)};
    return (caption){title, ui_heading(u, move ? move->about : verb_about(m->verb))};
}

// The server announces a move by its bare name. A hero's is shown in gold, and a combo with those who join in it.
static caption describe_news(const ui *u, const text *news, const view *v, const client_state *state) {
    if (!news->id[0]) return (caption){0};
    int combo = move_called(state->combos, state->combo_count, news->id);
    if (combo >= 0) {
        int32_t seats;
        roster_can_combine(state, v, 0, combo, &seats);
        const char *kind =
            state->combos[combo].tech_count > 2 ? MESSAGE_ID("Triple tech by {1}") : MESSAGE_ID("Dual tech by {1}");
        return (caption){ui_heading(u, news->id), ui_format_with(u, kind, seats_named(u, v, seats, seat_name).words)};
    }
    if (move_called(state->techs, state->tech_count, news->id) >= 0 ||
        move_called(state->items, state->item_count, news->id) >= 0)
        return (caption){.title = ui_heading(u, news->id)};
    return (caption){.detail = ui_format(u, news)};
}

void battle_banner_draw(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state) {
    caption news = describe_news(u, &s->cues.news, v, state);
    caption pointed = describe_pointed(u, m, v, state);
    bool describes = !is_blank(&pointed) && (is_blank(&news) || m->step > CHOOSING_VERB);
    int y = describes ? draw_caption(u, &pointed, BANNER_Y, FULL_WIDTH) + 2 : BANNER_Y;
    if (!is_blank(&news)) draw_caption(u, &news, y, describes ? 0 : FULL_WIDTH);
}

int battle_banner_bottom(const ui *u, const battle_menu *m, const stage *s, const view *v, const client_state *state) {
    caption news = describe_news(u, &s->cues.news, v, state);
    caption pointed = describe_pointed(u, m, v, state);
    return BANNER_Y + max_int(height_of(u, &news), height_of(u, &pointed));
}

static phrase describe_proposal(const ui *u, proposal_role role, const view *v, const client_state *state) {
    const seat_view *proposer = &v->seats[role.proposer];
    bool is_asked = role.part == PART_ASKED;
    text words = text_of(is_asked ? MESSAGE_ID("{2} proposes *{1}*!") : MESSAGE_ID("*{1}*: waiting for {2}"));
    text_add_message(&words, state->combos[proposer->proposal.combo].label);
    text_add_literal(&words,
                     seats_named(u, v, is_asked ? 1 << role.proposer : proposer->proposal.asked, player_name).words);
    return ui_format(u, &words);
}

// The key on a cap, then what it does. Ends at `right`, and returns where the next may end.
static int draw_key(const ui *u, action key, const char *does, SDL_Point right, colour ink) {
    phrase cap = ui_prompt(u, "{1}", key);
    int x = right.x - ui_width(u, does, FONT_BODY);
    ui_write(u, does, x, right.y, (style){ink});
    int width = ui_width(u, cap.words, FONT_BODY) + PADDING;
    x -= width + 4;
    skin_keycap(u, cap.words, x + width / 2, right.y, width);
    return x - PADDING;
}

void battle_banner_draw_proposal(const ui *u, const battle_menu *m, const view *v, const client_state *state,
                                 SDL_Point at) {
    proposal_role role = proposal_role_of(v);
    if (role.part == PART_NONE) return;
    int left = at.x + PADDING;
    int width = SCREEN_WIDTH - SCREEN_MARGIN - PADDING - left;
    SDL_Point right = {left + width, at.y + 3};
    skin_window(u, (SDL_Rect){at.x, at.y, width + 2 * PADDING, PROPOSAL_HEIGHT});
    bool is_asked = role.part == PART_ASKED;
    if (role.part >= PART_AGREED && m->step <= CHOOSING_VERB)
        right.x = draw_key(u, ACTION_CANCEL, tr(u, is_asked ? verb_label(VERB_DECLINE) : MESSAGE_ID("Take back")),
                           right, COLOUR_CREAM);
    if (is_asked)
        right.x =
            draw_key(u, ACTION_MENU, tr(u, verb_label(VERB_ACCEPT)), right, ui_blink(u) ? COLOUR_GOLD : COLOUR_CREAM);
    ui_write(u, describe_proposal(u, role, v, state).words, left, right.y, (style){.max_width = right.x - left});
    int32_t left_ms = v->seats[role.proposer].proposal.left_ms;
    skin_gauge(u, left, at.y + 20, width - 2, left_ms, PROPOSAL_MS,
               left_ms < HURRY_MS ? GAUGE_LOW_HEALTH : GAUGE_HEALTH);
}
