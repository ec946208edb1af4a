// battle.c: a battle from its opening to its ending.
#include "server/battle/fight.h"

#include "server/field/heroes.h"
#include "server/party/ballot.h"
#include "server/party/interrupt.h"
#include "server/party/seating.h"
#include "server/stage/story.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    OPENING_STEPS = 45,
    LULL_STEPS = 24,
    CALM_STEPS = SECONDS(5),
    AFAR_UNITS = PIXELS(SCREEN_WIDTH / 2),
    FOCUS_RAISE_UNITS = PIXELS(26), // The post is where feet are; the eye wants the bodies above them.
    SHIFT_ODDS = 60,                // A waiting monster moves about once in this many ticks.
};

enum { CHOICE_RETRY, CHOICE_GO_BACK };

static void add_hero(party *p, seat *s) {
    battle *b = p->battle;
    fighter *f = &b->fighters[b->fighter_count++];
    *f = (fighter){
        .seat = s, .actor = &s->actor, .profile = &s->profile, .vitals = &seat_hero(p, s)->vitals, .full = s->full};
    bool is_far =
        s->where != b->where || !point_is_within(actor_position(&s->actor, p->clock), b->group->post, AFAR_UNITS);
    f->from_afar = is_far && s != &p->seats[b->starter] && !p->story;
    if (!f->from_afar || s->kept) return;
    s->kept = s->where;
    s->kept->occupants++;
}

static void add_monster(party *p, extra *e) {
    battle *b = p->battle;
    fighter *f = &b->fighters[b->fighter_count++];
    *f = (fighter){.monster = e, .actor = &e->actor, .profile = &e->monster->profile, .vitals = &f->monster_vitals};
    f->full = f->monster_vitals = (vitals){.hp = rules_toughened(e->monster->hp, b->hero_count)};
}

// From the heroes as the progress has them.
static void open_fight(party *p) {
    battle *b = p->battle;
    b->fighter_count = 0;
    b->hero_count = p->seat_count;
    for (int i = 0; i < p->seat_count; i++) add_hero(p, &p->seats[i]);
    for (int i = 0; i < b->where->extra_count; i++)
        if (b->where->extras[i].group == b->group && !b->where->extras[i].gone) add_monster(p, &b->where->extras[i]);
    formation_choose(p);

    stance beside_starter = actor_stance(&p->seats[b->starter].actor, p->clock);
    int32_t in_place_at = p->clock + OPENING_STEPS;
    for (fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++) {
        if (f->seat)
            heroes_place(p, f->seat, b->where->place, f->from_afar ? beside_starter : actor_stance(f->actor, p->clock));
        actor_set_flags(f->actor, ACTOR_IS_FALLEN, false);
        actor_set_flags(f->actor, ACTOR_IS_FIGHTING, true);
        fighter_restart_gauge(p, f);
        in_place_at = max_int(in_place_at, fighter_walk(p, f, f->post.at, RUN_UNITS_PER_STEP));
    }
    fight_sound(p, "encounter", NULL);
    fight_enter(p, PHASE_OPENING, in_place_at);
}

void battle_begin(party *p, seat *starter, int tie_breaker, const group_def *group) {
    party_interrupt(p);
    party_note_positions(p);
    p->battle = memory_alloc(1, sizeof *p->battle);
    *p->battle = (battle){
        .where = starter->where, .group = group, .starter = (int)(starter - p->seats), .tie_breaker = tie_breaker};
    progress_copy(&p->battle->checkpoint, &p->progress);
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        if (p->clock - s->dropped_at >= ABSENT_GUARD_STEPS) s->dropped_at = 0; // Gone for good: the leader commands it.
    open_fight(p);
}

void battle_destroy(battle *b) {
    if (!b) return;
    progress_free(&b->checkpoint);
    free(b->pages);
    free(b);
}

const progress *battle_checkpoint(const battle *b) { return b && b->phase != PHASE_VICTORY ? &b->checkpoint : NULL; }

// Monsters go first, while the map that they are on is sure to last.
static void release_fighters(party *p) {
    battle *b = p->battle;
    for (fighter *f = b->fighters + b->fighter_count; f-- > b->fighters;) {
        actor_set_flags(f->actor, ACTOR_IS_FALLEN | ACTOR_IS_FIGHTING, false);
        if (f->monster) {
            f->monster->gone = !fighter_stands(f) && b->phase != PHASE_DEFEAT;
            extra_stop(f->monster, p->clock);
        } else if (f->from_afar || b->phase != PHASE_VICTORY) {
            heroes_return(p, f->seat);
        } else {
            heroes_place(p, f->seat, f->seat->where->place, f->post);
        }
    }
}

static void close_fight(party *p) {
    release_fighters(p);
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++) {
        instance_leave(s->kept);
        s->kept = NULL;
    }
    ballot_close(p);
    battle_destroy(p->battle);
    p->battle = NULL;
    p->story_moved = true;
    heroes_line_up(p);
    seating_update(p);
}

static void cancel_orders(party *p) {
    for (int i = 0; i < p->battle->hero_count; i++) orders_cancel(p, &p->battle->fighters[i]);
}

static void show_page(party *p) {
    battle *b = p->battle;
    if (b->page > 0) fight_sound(p, b->page >= b->first_growth_page ? "level_up" : "item", NULL);
    ballot_open(p, &(dialog_message){.words = b->pages[b->page]}, b->tie_breaker);
}

static void win(party *p) {
    battle *b = p->battle;
    cancel_orders(p);
    for (fighter *f = b->fighters; f < b->fighters + b->hero_count; f++) {
        f->settles_at = 0;
        if (fighter_stands(f)) actor_act(f->actor, ACTION_VICTORY, p->clock);
        if (!f->from_afar) seat_hero(p, f->seat)->stance = f->post;
    }
    spoils_award(p);
    p->wants_save = true;
    fight_enter(p, PHASE_VICTORY, 0);
    show_page(p);
}

static void lose(party *p) {
    dialog_message question = {
        .words = text_of(MESSAGE_ID("The party has fallen... but time can be wound back.")),
        .choice_count = 2,
        .choices = {[CHOICE_RETRY] = MESSAGE_ID("Fight again"), [CHOICE_GO_BACK] = MESSAGE_ID("Go home")}};
    fight_enter(p, PHASE_DEFEAT, 0);
    ballot_open(p, &question, p->battle->tie_breaker);
}

static void flee(party *p) {
    cancel_orders(p);
    for (fighter *f = p->battle->fighters; f < p->battle->fighters + p->battle->hero_count; f++)
        f->vitals->hp = max_int(f->vitals->hp, 1);
    p->calm_until = p->clock + CALM_STEPS;
    p->wants_save = true;
    close_fight(p);
}

// Either way, the party is as it stood when the fight began; going home also undoes a cutscene that led to it.
static void wind_back(party *p, int choice) {
    ballot_close(p);
    heroes_restore(p, &p->battle->checkpoint);
    if (choice == CHOICE_RETRY) {
        open_fight(p);
        return;
    }
    close_fight(p);
    story_cancel(p);
    destination home = p->adventure->starts[0];
    for (seat *s = p->seats; s < p->seats + p->seat_count; s++)
        heroes_place(p, s, &p->adventure->places[home.place], home.stance);
    heroes_spread_out(p);
    p->wants_save = true;
}

static bool side_stands(const fighter *from, const fighter *to) {
    while (from < to && !fighter_stands(from)) from++;
    return from < to;
}

static bool heroes_stand(const battle *b) { return side_stands(b->fighters, b->fighters + b->hero_count); }
static bool monsters_stand(const battle *b) {
    return side_stands(b->fighters + b->hero_count, b->fighters + b->fighter_count);
}

static void run(party *p) {
    battle *b = p->battle;
    orders_tick(p);
    fighter *next = orders_next(b);
    if (next) {
        action_begin(p, next);
        return;
    }
    for (fighter *f = b->fighters + b->hero_count; f < b->fighters + b->fighter_count; f++)
        if (fighter_stands(f) && !f->settles_at && dice_below(&p->dice, SHIFT_ODDS) == 0) formation_shift(p, f);
}

static void finish_action(party *p) {
    if (p->battle->fled)
        flee(p);
    else if (heroes_stand(p->battle) && monsters_stand(p->battle))
        fight_enter(p, PHASE_RUNNING, 0);
    else
        fight_enter(p, PHASE_LULL, p->clock + LULL_STEPS);
}

static void count_votes(party *p) {
    battle *b = p->battle;
    int choice = ballot_result(p);
    if (choice == NONE) return;
    if (b->phase == PHASE_DEFEAT)
        wind_back(p, choice);
    else if (++b->page < b->page_count)
        show_page(p);
    else
        close_fight(p);
}

void battle_tick(party *p) {
    battle *b = p->battle;
    for (fighter *f = b->fighters; f < b->fighters + b->fighter_count; f++)
        if (f->settles_at && p->clock >= f->settles_at) fighter_settle(p, f);
    if (p->clock < b->phase_ends_at) return;
    switch (b->phase) {
    case PHASE_OPENING: fight_enter(p, PHASE_RUNNING, 0); break;
    case PHASE_RUNNING: run(p); break;
    case PHASE_LULL: (heroes_stand(b) ? win : lose)(p); break;
    case PHASE_VICTORY:
    case PHASE_DEFEAT: count_votes(p); break;
    default:
        if (!action_continue(p)) finish_action(p);
    }
}

void battle_describe_view(const party *p, int32_t *field) {
    const battle *b = p->battle;
    field[VIEW_BATTLE_TIME] = b->time;
    field[VIEW_BATTLE_SINCE] = b->running_since;
    field[VIEW_MODE] = b->phase >= PHASE_VICTORY ? MODE_AFTERMATH : MODE_BATTLE;
    field[VIEW_CAMERA] = 0;
    field[VIEW_FOCUS_X] = b->group->post.x;
    field[VIEW_FOCUS_Y] = max_int(0, b->group->post.y - FOCUS_RAISE_UNITS);
    name_id music = b->where->place->battle_music;
    if (b->phase == PHASE_VICTORY) music = p->adventure->victory_music;
    if (b->phase == PHASE_DEFEAT) music = p->adventure->defeat_music;
    if (music) field[VIEW_MUSIC] = music;
}

void battle_describe_seat(party *p, const seat *s, int32_t *field) {
    const fighter *f = &p->battle->fighters[s - p->seats];
    const player *commander = p->battle->phase < PHASE_LULL ? orders_commander(p, f) : NULL;
    field[SEAT_STATE] = f->state;
    field[SEAT_TURN] = f->turn;
    field[SEAT_GAUGE_START] = f->gauge_start;
    field[SEAT_GAUGE_STEPS] = f->gauge_steps;
    field[SEAT_TARGET] = f->pointing_at;
    field[SEAT_COMMANDER] = commander ? commander->member + 1 : 0;
}
