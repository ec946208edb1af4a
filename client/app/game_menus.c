// game_menus.c: ties the menus to the client core and to the profile.
#include "client/app/applied_options.h"
#include "client/app/game.h"

page_facts game_page_facts(const game *g, const app *a) {
    return (page_facts){&g->view, g->state, &a->profile.preferences.options};
}

void game_follow_menus(game *g, const app *a) {
    page_facts facts = game_page_facts(g, a);
    menus_follow(&g->menus, &a->ui, &facts);
}

void game_open_menu(game *g, const app *a) {
    page_facts facts = game_page_facts(g, a);
    menus_open(&g->menus, &facts);
    if (g->menus.rail.open) client_request(g->client, REQUEST_LIST_SLOTS, 0);
    game_follow_menus(g, a);
}

void game_press_menus(game *g, app *a, const press *p) {
    page_facts facts = game_page_facts(g, a);
    page_reaction done = menus_press(&g->menus, &a->ui, &facts, p);
    if (done.deed == DEED_TASK) client_task(g->client, done.task);
    if (done.deed == DEED_REQUEST) client_request(g->client, done.request.kind, done.request.argument);
    if (done.deed == DEED_OPTIONS) keep_options(a, &done.options);
    if (done.deed == DEED_LANGUAGE) keep_next_language(a);
    audio_play(a->ui.audio, done.sound);
    game_follow_menus(g, a);
}

void game_tell_menus(game *g, app *a, const message *event) {
    page_facts facts = game_page_facts(g, a);
    if (!menus_take_event(&g->menus, &a->ui, &facts, event))
        notices_add(&a->notices, &a->ui, ui_format(&a->ui, &event->outcome.words).words,
                    event->outcome.done ? COLOUR_CREAM : COLOUR_WARNING);
}
