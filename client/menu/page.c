// page.c: the usual reactions, and who may do what with a hero.
#include "client/menu/page.h"

#include "client/core/roster.h"
#include "client/ui/menu.h"
#include "shared/base/number.h"

page_reaction react_with_task(task_message task) { return (page_reaction){SOUND_CONFIRM, DEED_TASK, .task = task}; }

page_reaction react_with_request(request_kind kind, int32_t argument) {
    return (page_reaction){SOUND_CONFIRM, DEED_REQUEST, .request = {kind, argument}};
}

page_reaction react_with_refusal(const char *why) { return (page_reaction){SOUND_REFUSE, .refusal = why}; }

static page_reaction change(int *value, int wanted) {
    bool moves = *value != wanted;
    *value = wanted;
    return (page_reaction){moves ? SOUND_CURSOR : SOUND_NONE};
}

page_reaction react_to_move(int *cursor, int count, const press *p) {
    return change(cursor, menu_step(*cursor, count, p));
}

page_reaction react_to_amount(int *amount, int most, const press *p) {
    int step = press_is(p, ACTION_UP) - press_is(p, ACTION_DOWN) + 10 * press_sideways(p);
    return change(amount, clamp_int(*amount + step, 1, most));
}

bool press_backs_out(const press *p) { return press_is(p, ACTION_CANCEL) || press_is(p, ACTION_PANEL); }
int press_sideways(const press *p) { return press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT); }

caption caption_of(const char *name, const char *about) {
    caption made;
    TEXT_COPY(made.name.words, name);
    TEXT_COPY(made.about.words, about);
    return made;
}

static bool is_recruited(const client_state *state, int hero) {
    return hero >= 0 && hero < state->hero_count && state->sheets[hero].is_recruited;
}

int page_own_hero(const page_facts *f) {
    int own = f->view->my_seat < 0 ? -1 : f->view->seats[f->view->my_seat].hero;
    int order[MAX_HEROES] = {0};
    roster_in_order(f->state, order);
    return is_recruited(f->state, own) ? own : order[0];
}

int page_recruit(const page_facts *f, int hero) { return is_recruited(f->state, hero) ? hero : page_own_hero(f); }

const seat_view *page_seat_of(const page_facts *f, int hero) {
    for (const seat_view *seat = f->view->seats; seat < f->view->seats + PARTY_SEATS; seat++)
        if (seat->taken && seat->hero == hero) return seat;
    return NULL;
}

const char *page_why_not_mine(const page_facts *f, int hero) {
    if (f->view->my_seat < 0) return MESSAGE_ID("You are watching: that takes a hero of your own.");
    const seat_view *seat = page_seat_of(f, hero);
    bool is_a_friends = seat && seat->member >= 0 && seat->member != f->state->joined.member;
    return is_a_friends ? MESSAGE_ID("A friend holds this hero, and decides for it.") : NULL;
}

bool page_may_shape(const page_facts *f, int hero) {
    return f->state->sheets[hero].shaper == f->state->joined.member + 1 && !page_why_not_mine(f, hero);
}

page_reaction react_to_hero_move(int *hero, const page_facts *f, const press *p) {
    int order[MAX_HEROES] = {0};
    int count = roster_in_order(f->state, order);
    int row = 0;
    while (row + 1 < count && order[row] != *hero) row++;
    return change(hero, order[menu_step(row, count, p)]);
}

page_reaction react_with_dressing(const page_facts *f, int hero, int item) {
    if (page_why_not_mine(f, hero)) return react_with_refusal(page_why_not_mine(f, hero));
    if (!roster_can_wear(f->state, hero, item)) return react_with_refusal(MESSAGE_ID("This hero cannot wear that."));
    return react_with_task((task_message){TASK_EQUIP, hero, item});
}
