// endings.c: the ways in which a fight ends: victory, the next wave, moving on, flight and defeat.
#include "server/battle/fight.h"

#include "server/field/heroes.h"
#include "server/party/ballot.h"
#include "server/party/save_points.h"
#include "server/stage/story.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { CHOICE_RETRY, CHOICE_GO_HOME, CHOICE_FIRST_SLOT };

static void cancel_orders(party *p) {
    FOR_EACH_HERO (f, p->battle) orders_cancel(p, f);
}

static void keep_ailments(party *p) {
    FOR_EACH_HERO (f, p->battle) hero_keep_statuses(seat_hero(p, f->seat), p->adventure, fighter_statuses(f));
}

static void show_page(party *p) {
    battle *b = p->battle;
    if (b->page > 0) show_sound(p, b->page >= b->first_growth_page ? "level_up" : "item", NULL);
    ballot_open(p, &(dialog_message){.words = b->pages[b->page]}, b->tie_breaker);
}

static void win(party *p) {
    battle *b = p->battle;
    keep_ailments(p);
    FOR_EACH_HERO (f, b) {
        f->settles_at = 0;
        f->actor->field[ACTOR_STATUSES] = 0;
        if (fighter_stands(f)) actor_act(f->actor, ACTION_VICTORY, p->clock);
        if (!f->from_afar) seat_hero(p, f->seat)->stance = f->post;
    }
    spoils_award(p);
    p->wants_save = true;
    fight_enter(p, PHASE_VICTORY, 0);
    show_page(p);
}

static void meet_wave(party *p) {
    FOR_EACH_MONSTER (f, p->battle)
        actor_put(f->actor, (stance){formation_offstage(p, f), FACING_LEFT}, ACTION_STAND, p->clock);
    show_sound(p, "encounter", NULL);
    show_banner(p, text_of(MESSAGE_ID("More of them are coming!")));
    fight_enter(p, PHASE_OPENING, max_int(lineup_take_posts(p), p->clock + NEWS_STEPS));
}

// The fallen must be on their feet to get there.
static void move_on(party *p) {
    battle *b = p->battle;
    int32_t there_at = p->clock;
    formation_choose(p, b->centre);
    FOR_EACH_HERO (f, b) {
        f->vitals->hp = max_int(f->vitals->hp, 1);
        actor_set_flags(f->actor, ACTOR_IS_FALLEN, false);
        gauge_restart(p, f);
        f->post = formation_post(p, f);
        there_at = max_int(there_at, fighter_walk(p, f, f->post.at, RUN_UNITS_PER_STEP));
    }
    FOR_EACH_MONSTER (f, b) {
        f->post = formation_post(p, f);
        fighter_walk(p, f, f->post.at, WALK_UNITS_PER_STEP);
    }
    fight_enter(p, PHASE_ADVANCE, there_at);
}

static void prevail(party *p) {
    battle *b = p->battle;
    const group_def *beaten = b->group;
    lineup_dismiss_monsters(p);
    if (!beaten->next || beaten->next == b->first_group || !instance_call(b->where, beaten->next, &p->progress) ||
        ++b->fights_won >= b->where->place->group_count) {
        win(p);
        return;
    }
    b->group = beaten->next;
    lineup_monsters(p);
    (beaten->moves_on ? move_on : meet_wave)(p);
}

static void lose(party *p) {
    static const char *const loads[ALL_SLOTS] = {MESSAGE_ID("Load slot 1"), MESSAGE_ID("Load slot 2"),
                                                 MESSAGE_ID("Load slot 3"), MESSAGE_ID("Undo the last load")};
    dialog_message question = {
        .words = text_of(MESSAGE_ID("The party has fallen... but time can be wound back.")),
        .choice_count = CHOICE_FIRST_SLOT,
        .choices = {[CHOICE_RETRY] = MESSAGE_ID("Fight again"), [CHOICE_GO_HOME] = MESSAGE_ID("Go home")}};
    for (int slot = 0; slot < ALL_SLOTS; slot++)
        if (p->slots.all[slot].hero_count > 0)
            text_copy(question.choices[question.choice_count++], LABEL_BYTES, loads[slot]);
    fight_enter(p, PHASE_DEFEAT, 0);
    ballot_open(p, &question, p->battle->tie_breaker);
}

void endings_choose(party *p) {
    cancel_orders(p);
    (heroes_stand(p->battle) ? prevail : lose)(p);
}

// Whatever the party had felled is forfeit.
void endings_flee(party *p) {
    cancel_orders(p);
    keep_ailments(p);
    FOR_EACH_HERO (f, p->battle) f->vitals->hp = max_int(f->vitals->hp, 1);
    lineup_wind_back_monsters(p, true);
    p->calm_until = p->clock + CALM_STEPS;
    p->wants_save = true;
    fight_close(p);
}

static int slot_offered_as(const party *p, int choice) {
    int slot = -1;
    for (int left = choice - CHOICE_FIRST_SLOT; left >= 0; left -= p->slots.all[slot].hero_count > 0) slot++;
    return slot;
}

// Whatever is chosen, the party is first as it stood when the fight began. Leaving also undoes a cutscene that led to
// it.
static void wind_back(party *p, int choice) {
    ballot_close(p);
    lineup_wind_back_monsters(p, false);
    p->battle->fights_won = 0;
    heroes_restore(p, &p->battle->checkpoint);
    if (choice == CHOICE_RETRY) {
        fight_open(p);
        return;
    }
    fight_close(p);
    story_cancel(p);
    if (choice >= CHOICE_FIRST_SLOT) {
        save_points_load(p, slot_offered_as(p, choice));
        return;
    }
    destination home = p->adventure->starts[0];
    for (seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        heroes_place(p, s, &p->adventure->places[home.place], home.stance);
    heroes_spread_out(p);
    p->wants_save = true;
}

void endings_count_votes(party *p) {
    battle *b = p->battle;
    int choice = ballot_result(p);
    if (choice == NONE) return;
    if (b->phase == PHASE_DEFEAT)
        wind_back(p, choice);
    else if (++b->page < b->page_count)
        show_page(p);
    else
        fight_close(p);
}
