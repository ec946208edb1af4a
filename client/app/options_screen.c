// options_screen.c: the menu's Options page on its own, without a party.
#include "client/app/options_screen.h"

#include "client/app/applied_options.h"
#include "client/app/screens.h"
#include "client/menu/layout.h"
#include "client/menu/options_page.h"
#include "shared/base/memory.h"

typedef struct {
    screen base;
    options_page page;
    remark latest;
} options_alone;

static page_facts facts_of(const app *a) { return (page_facts){.options = &a->profile.preferences.options}; }

static void options_press(screen *s, app *a, const press *p) {
    options_alone *o = (options_alone *)s;
    page_facts facts = facts_of(a);
    page_reaction done = options_page_press(&o->page, &facts, p);
    options_page_follow(&o->page, &a->ui);
    if (done.deed == DEED_OPTIONS) keep_options(a, &done.options);
    if (done.deed == DEED_LANGUAGE) keep_next_language(a);
    if (done.deed == DEED_LEAVE) app_show(a, title_screen(a));
    audio_play(a->ui.audio, done.sound);
    o->latest = (remark){ui_heading(&a->ui, done.refusal ? done.refusal : ""), true};
    caption pointed = options_page_caption(&o->page, &a->ui, &facts);
    ui_trace(&a->ui, "pointer: %s: %s", pointed.name.words, pointed.about.words);
}

static void options_update(screen *s, app *a) { options_page_follow(&((options_alone *)s)->page, &a->ui); }

static void options_draw(const screen *s, const app *a) {
    const options_alone *o = (const options_alone *)s;
    const ui *u = &a->ui;
    page_facts facts = facts_of(a);
    caption pointed = options_page_caption(&o->page, u, &facts);
    skin_picture(u, "title.png", SCREEN_WIDTH / 2, 0); // Again, over the logo.
    SDL_RenderSetViewport(u->renderer,
                          &(SDL_Rect){(BODY_WIDTH - HEADER_WIDTH) / 2, 0, HEADER_WIDTH + 2 * SCREEN_MARGIN, BODY_Y});
    layout_header(u, EMBLEM_OPTIONS, tr(u, "Options"), &pointed, &o->latest);
    SDL_RenderSetViewport(u->renderer, NULL);
    options_page_draw(&o->page, u, &facts, true);
    layout_keys(u, "");
}

screen *options_screen(const app *a) {
    static const screen_kind kind = {"options", options_press, options_update, options_draw};
    (void)a;
    options_alone *o = memory_alloc(1, sizeof *o);
    o->base.kind = &kind;
    return &o->base;
}
