// game_draw.c: draws the game's windows from back to front.
#include "client/app/game.h"
#include "client/app/hosting.h"
#include "client/app/screens.h"
#include "client/ui/battle_panel.h"
#include "client/ui/hint.h"
#include "client/ui/places.h"
#include "client/ui/status.h"

enum { ABOVE_DIALOGUE = 281, RECONNECTING_Y = 120 };

// Below the battle's banner or a cutscene's bar.
static int top_of(const game *g, const ui *u) {
    if (g->mode == MODE_SCENE) return LETTERBOX_HEIGHT + 4;
    return g->mode == MODE_BATTLE ? battle_banner_bottom(u, &g->battle, &g->stage, &g->view, g->state) + 4
                                  : SCREEN_MARGIN;
}

static bool is_covered(const game *g) { return g->panel.open || g->journal.open || g->menus.front != MENUS_NONE; }

static bool is_talking(const game *g) { return g->chat.open || g->phrases.open; }

static phrase knock_words(const game *g, const ui *u) {
    text asking = text_of(MESSAGE_ID("*{1}* asks to join. Press *{2}* to answer."));
    text_add_literal(&asking, g->state->knock.name);
    text_add_message(&asking, input_prompt(u->input, ACTION_PANEL));
    return ui_format(u, &asking);
}

static void draw_corner(const game *g, const app *a) {
    const ui *u = &a->ui;
    int y = is_covered(g) ? top_of(g, u) : hosting_draw_signal(a, top_of(g, u));
    if (g->state->knock.serial && !g->panel.open) y = notice_draw(u, knock_words(g, u).words, COLOUR_GOLD, y);
    notices_draw(&a->notices, u, y);
}

// A menu fills the screen, so the corner's news takes the place of its line of keys.
static void draw_menus(const game *g, const app *a) {
    const ui *u = &a->ui;
    page_facts facts = game_page_facts(g, a);
    menus_draw(&g->menus, u, &facts);
    int paused_by = g->view.party.paused_by;
    const notice *latest = a->notices.count > 0 ? &a->notices.all[a->notices.count - 1] : NULL;
    if (latest && u->now_ms < latest->ends_ms)
        layout_footer(u, latest->said.words, latest->colour);
    else if (paused_by >= 0 && paused_by < g->state->members.count)
        layout_footer(
            u, ui_format_with(u, MESSAGE_ID("*{1}* has paused the game."), g->state->members.all[paused_by].name).words,
            COLOUR_GOLD);
    else if (g->state->knock.serial)
        layout_footer(u, knock_words(g, u).words, COLOUR_GOLD);
}

static void draw_talk(const game *g, const ui *u, bool hints) {
    int bottom = SCREEN_HEIGHT - SCREEN_MARGIN - (hints ? STRIP_HEIGHT + 3 : 0);
    if (dialogue_is_open(&g->dialogue)) bottom = ABOVE_DIALOGUE;
    if (g->mode == MODE_BATTLE) bottom = battle_panel_top(&g->view) - 3;
    if (g->phrases.open)
        phrases_draw(&g->phrases, u, bottom);
    else if (g->chat.open || !(is_covered(g) || g->battle.step == CHOOSING_MOVE))
        chat_draw(&g->chat, u, bottom);
}

static void draw_play(const game *g, const app *a) {
    const ui *u = &a->ui;
    const view *v = &g->view;
    bool hints = game_shows_hint(g, a);
    stage_draw(&g->stage, u, v);
    if (!v->fading) pings_draw(&g->pings, u, &g->stage.camera, v->map_id);
    if (g->focus == FOCUS_FIELD) places_draw(&g->stage, u, v);
    if (v->party.leaves_by < 0 && !is_covered(g)) stage_draw_title(&g->stage, u, v);
    if (g->mode == MODE_BATTLE) battle_panel_draw(u, &g->battle, &g->stage, v, g->state);
    if (!is_talking(g)) draw_talk(g, u, hints); // The log lies under the other windows.
    if (!is_covered(g)) {
        dialogue_draw(&g->dialogue, u, camera_project(&g->stage.camera, v->focus));
        banners_draw(u, v, g->state, top_of(g, u));
        banners_draw_pause(u, v, g->state);
    }
    if (hints) hint_draw(u);
}

static void draw_window(const game *g, const app *a) {
    const ui *u = &a->ui;
    party_facts facts = game_facts(g, a);
    if (g->menus.front != MENUS_NONE) draw_menus(g, a);
    if (g->panel.open) party_panel_draw(&g->panel, u, &facts, a->maps, HOSTING_QUIT_WARNING);
    if (g->journal.open) journal_draw(&g->journal, u);
    if (is_covered(g)) banners_draw_countdown(u, &g->view, g->state, SCREEN_MARGIN);
    if (is_talking(g) && is_covered(g)) skin_veil(u, 120);
    if (is_talking(g)) draw_talk(g, u, false);
    if (g->ending.open) ending_draw(&g->ending, u, &g->view, g->state);
}

void game_draw(const screen *s, const app *a) {
    const game *g = (const game *)s;
    const ui *u = &a->ui;
    if (g->has_view) draw_play(g, a);
    if (!g->connected) skin_veil(u, 90);
    if (g->menus.front == MENUS_NONE) draw_corner(g, a);
    if (g->has_view) draw_window(g, a);
    if (!g->connected)
        skin_strip(u, tr(u, reconnection_words(g->state)), SCREEN_WIDTH / 2,
                   is_covered(g) ? SCREEN_MARGIN : RECONNECTING_Y,
                   (style){ui_blink(u) ? COLOUR_GOLD : COLOUR_WARNING, .align = ALIGN_CENTRE});
}
