// change_page.c: a hero, then a verb, and for a swap the other hero; beside them, the party on the march.
#include "client/menu/change_page.h"

#include "client/core/roster.h"
#include "client/menu/hero_cards.h"
#include "client/menu/layout.h"
#include "client/menu/words.h"
#include "shared/base/number.h"

typedef enum { DO_SWAP, DO_HOLD, DO_SHAPE, CHANGE_VERBS } change_verb;

typedef struct {
    int count;
    change_verb all[CHANGE_VERBS];
    const char *labels[CHANGE_VERBS], *abouts[CHANGE_VERBS]; // Message ids.
} change_verbs;

static void add(change_verbs *v, change_verb verb_added, const char *label, const char *about) {
    v->all[v->count] = verb_added;
    v->labels[v->count] = label;
    v->abouts[v->count++] = about;
}

static change_verbs settle(change_page *page, const page_facts *f) {
    page->hero = page_recruit(f, page->hero);
    page->other = page_recruit(f, page->other);
    const seat_view *seat = page_seat_of(f, page->hero);
    change_verbs v = {0};
    add(&v, DO_SWAP, MESSAGE_ID("Swap places"), MESSAGE_ID("With a hero in the field, or one in reserve."));
    if (seat && seat->member < 0)
        add(&v, DO_HOLD, MESSAGE_ID("Play this hero"), MESSAGE_ID("The one that you hold now will follow."));
    if (seat && seat->member >= 0 && seat->member != f->state->joined.member)
        add(&v, DO_HOLD, MESSAGE_ID("Trade heroes"),
            MESSAGE_ID("It happens once your friend has asked for yours too."));
    if (page_may_shape(f, page->hero))
        add(&v, DO_SHAPE, MESSAGE_ID("Rename and roll"), MESSAGE_ID("You took this hero first: make it your own."));
    page->verb = min_int(page->verb, v.count - 1);
    return v;
}

static page_reaction press_verb(change_page *page, const change_verbs *v, const press *p) {
    if (!press_is(p, ACTION_CONFIRM)) return react_to_move(&page->verb, v->count, p);
    change_verb chosen = v->all[page->verb];
    page->step = chosen == DO_SWAP ? CHANGE_OTHER : CHANGE_HERO;
    page->other = page->hero;
    if (chosen == DO_HOLD) return react_with_task((task_message){TASK_HOLD, page->hero});
    return (page_reaction){SOUND_CONFIRM, chosen == DO_SHAPE ? DEED_SHAPE : DEED_NONE, .task.hero = page->hero};
}

static page_reaction press_other(change_page *page, const page_facts *f, const press *p) {
    if (!press_is(p, ACTION_CONFIRM)) return react_to_hero_move(&page->other, f, p);
    page->step = CHANGE_HERO;
    return page->other == page->hero ? (page_reaction){SOUND_CANCEL}
                                     : react_with_task((task_message){TASK_SWAP, page->hero, .other = page->other});
}

page_reaction change_page_press(change_page *page, const page_facts *f, const press *p) {
    change_verbs v = settle(page, f);
    if (press_backs_out(p)) {
        page_deed deed = page->step == CHANGE_HERO ? DEED_LEAVE : DEED_NONE;
        page->step = CHANGE_HERO;
        return (page_reaction){SOUND_CANCEL, deed};
    }
    if (page->step == CHANGE_VERB) return press_verb(page, &v, p);
    if (page->step == CHANGE_OTHER) return press_other(page, f, p);
    if (!press_is(p, ACTION_CONFIRM)) return react_to_hero_move(&page->hero, f, p);
    if (f->view->my_seat < 0) return react_with_refusal(page_why_not_mine(f, page->hero));
    page->step = CHANGE_VERB;
    page->verb = 0;
    return (page_reaction){SOUND_CONFIRM};
}

caption change_page_caption(const change_page *page, const ui *u, const page_facts *f) {
    change_page now = *page;
    change_verbs v = settle(&now, f);
    phrase name = hero_name(u, f->state, now.hero);
    if (now.step == CHANGE_HERO) return caption_of(name.words, tr(u, "Choose a hero to move, or to play."));
    if (now.step == CHANGE_VERB) return caption_of(tr(u, v.labels[now.verb]), tr(u, v.abouts[now.verb]));
    return (caption){hero_name(u, f->state, now.other),
                     ui_format_with(u, MESSAGE_ID("Who changes places with *{1}*?"), name.words)};
}

enum { MARCH_HEIGHT = 156, PLACE_WIDTH = (MAIN_WIDTH - 2 * PADDING) / PARTY_SEATS };

static void draw_marcher(const ui *u, const page_facts *f, int hero, int x, colour ink) {
    const seat_view *seat = page_seat_of(f, hero);
    hero_portrait_draw(u, &f->state->heroes[hero], (SDL_Point){x - 28, BODY_Y + 36});
    layout_name(u, hero_name(u, f->state, hero).words, x, BODY_Y + 96,
                (style){ink, .align = ALIGN_CENTRE, .max_width = PLACE_WIDTH - 6});
    ui_write(u, profession_name(u, f->state, hero, f->state->sheets[hero].profession).words, x, BODY_Y + 112,
             (style){COLOUR_LABEL, FONT_SMALL, ALIGN_CENTRE});
    ui_write(u, seat->player[0] ? seat->player : tr(u, "Follows"), x, BODY_Y + 126,
             (style){seat->player[0] ? COLOUR_KEYWORD : COLOUR_FAINT, FONT_SMALL, ALIGN_CENTRE, PLACE_WIDTH - 6});
}

static void draw_group(const change_page *page, const ui *u, const page_facts *f, SDL_Rect area, bool is_seated) {
    int order[MAX_HEROES];
    int count = 0;
    for (int all = roster_in_order(f->state, order), i = 0; i < all; i++)
        if ((page_seat_of(f, order[i]) != NULL) == is_seated) order[count++] = order[i];
    skin_window(u, area);
    ui_write(u, is_seated ? tr(u, "In the field") : tr(u, "In reserve"), area.x + PADDING, area.y + 7,
             (style){COLOUR_GOLD});
    if (count == 0) layout_note(u, area, tr(u, "Everyone is in the field."));
    int width = min_int(PLACE_WIDTH, (area.w - 2 * PADDING) / max_int(count, 1));
    for (int i = 0; i < count; i++) {
        int x = area.x + (area.w - count * width + width) / 2 + i * width;
        bool is_chosen = order[i] == page->hero || (page->step == CHANGE_OTHER && order[i] == page->other);
        colour ink = is_chosen ? COLOUR_CHOSEN : COLOUR_CREAM;
        if (is_chosen) skin_fill(u, (SDL_Rect){x - width / 2, area.y + 25, width, area.h - 33}, COLOUR_BAR, 130);
        if (is_seated) {
            draw_marcher(u, f, order[i], x, ink);
            continue;
        }
        sprite_draw(&(pose){sprites_get(u->sprites, f->state->heroes[order[i]].sprite), is_chosen ? "walk" : "stand",
                            FACING_DOWN, u->now_ms},
                    (SDL_Point){x, area.y + 80});
        ui_write(u, hero_name(u, f->state, order[i]).words, x, area.y + 82,
                 (style){ink, .align = ALIGN_CENTRE, .max_width = width - 6});
    }
}

void change_page_draw(const change_page *page, const ui *u, const page_facts *f, bool is_entered) {
    change_page now = *page;
    change_verbs v = settle(&now, f);
    hero_cards_draw(
        u, f, (hero_cards){now.step == CHANGE_OTHER ? now.other : now.hero, is_entered && now.step != CHANGE_VERB});
    draw_group(&now, u, f, (SDL_Rect){MAIN_X, BODY_Y, MAIN_WIDTH, MARCH_HEIGHT}, true);
    draw_group(&now, u, f,
               (SDL_Rect){MAIN_X, BODY_Y + MARCH_HEIGHT + GUTTER, MAIN_WIDTH, BODY_HEIGHT - MARCH_HEIGHT - GUTTER},
               false);
    if (now.step == CHANGE_VERB)
        layout_choices(u, v.labels, v.count, now.verb, (SDL_Point){MAIN_X + 104, BODY_Y + MARCH_HEIGHT + 60});
}
