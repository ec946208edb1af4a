// battle_menu.c: the steps of choosing a command.
#include "client/ui/battle_menu.h"

#include "client/core/roster.h"
#include "client/ui/battle_proposal.h"
#include "client/ui/menu.h"
#include "shared/base/number.h"

verb battle_menu_verb(int place) {
    static const verb verbs[MENU_VERBS] = {VERB_ATTACK, VERB_TECH, VERB_ITEM, VERB_COMBO, VERB_GUARD, VERB_FLEE};
    return verbs[place];
}

static int place_of(verb which) {
    int place = MENU_VERBS - 1;
    while (place > 0 && battle_menu_verb(place) != which) place--;
    return place;
}

const move_entry *battle_menu_move(const battle_menu *m, const client_state *state) {
    return m->step >= CHOOSING_MOVE ? verb_move(m->verb, m->what, state) : NULL;
}

static aim aim_of(const battle_menu *m, const client_state *state) {
    const move_entry *move = battle_menu_move(m, state);
    return move ? move->aim : AIM_FOE;
}

aiming battle_menu_aiming(const battle_menu *m, const view *v, const client_state *state) {
    if (m->step != CHOOSING_TARGET) return (aiming){0};
    const move_entry *move = battle_menu_move(m, state);
    return (aiming){aim_of(m, state), move ? move->area : (move_area){AREA_ONE}, v->seats[m->seat].actor, m->target};
}

static bool awaits(const view *v, int seat) {
    return v->mode == MODE_BATTLE && v->seats[seat].taken && v->seats[seat].awaits_me;
}

// A player agrees to a combo for all their heroes in it, who need no command even before the server has said so.
static bool needs_command(const battle_menu *m, const view *v, int seat) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if ((m->pledged[i] | v->seats[i].proposal.agreed) >> seat & 1) return false;
    return awaits(v, seat);
}

static void shut(battle_menu *m) {
    m->step = CHOOSING_NOTHING;
    m->verb = VERB_ATTACK;
    m->what = m->target = 0;
}

// Opens on the first waiting hero from `seat` on, or shuts.
static void open_from(battle_menu *m, const view *v, int seat) {
    shut(m);
    for (int i = 0; i < PARTY_SEATS && m->step == CHOOSING_NOTHING; i++) {
        m->seat = (seat + i) % PARTY_SEATS;
        if (needs_command(m, v, m->seat)) m->step = CHOOSING_VERB;
    }
    if (m->step == CHOOSING_NOTHING && proposal_role_of(v).part == PART_AGREED) m->step = CHOOSING_TO_WAIT;
}

static void go_back(battle_menu *m) {
    m->step = m->step == CHOOSING_TARGET && verb_has_options(m->verb) ? CHOOSING_MOVE : CHOOSING_VERB;
    m->target = 0;
}

static void follow_list(battle_menu *m, const view *v, const client_state *state) {
    battle_options list = battle_options_of(m->seat, m->verb, v, state);
    int row = battle_options_find(&list, m->what);
    if (m->step == CHOOSING_TARGET && (row < 0 || !list.all[row].affordable)) go_back(m);
    if (list.count == 0)
        go_back(m);
    else if (row < 0)
        m->what = list.all[0].what;
}

static void follow_target(battle_menu *m, const view *v, const client_state *state) {
    const actor_view *chosen = view_actor(v, m->target);
    if (!chosen || !view_can_aim(chosen, aim_of(m, state))) m->target = target_first(v, m->seat, aim_of(m, state));
    if (!m->target) go_back(m);
}

void battle_menu_follow(battle_menu *m, const view *v, const client_state *state) {
    for (int i = 0; i < PARTY_SEATS; i++)
        if (v->seats[i].awaits_me || v->seats[i].state != TURN_READY || v->mode != MODE_BATTLE) m->pledged[i] = 0;
    if (m->step < CHOOSING_VERB || !needs_command(m, v, m->seat)) open_from(m, v, max_int(v->my_seat, 0));
    if (m->step >= CHOOSING_MOVE && verb_has_options(m->verb)) follow_list(m, v, state);
    if (m->step == CHOOSING_TARGET) follow_target(m, v, state);
    m->is_asked = proposal_role_of(v).part == PART_ASKED;
}

static battle_reaction give_order(battle_menu *m) {
    command_message order = {.seat = m->seat, .verb = m->verb, .what = m->what, .target = m->target};
    m->last_picked[m->seat][m->verb] = m->what;
    shut(m);
    return (battle_reaction){SOUND_CONFIRM, true, order};
}

static battle_reaction answer(proposal_role role, verb how) {
    return (battle_reaction){how == VERB_ACCEPT ? SOUND_CONFIRM : SOUND_CANCEL,
                             true,
                             {.seat = role.seat, .verb = how, .what = role.proposer}};
}

static battle_reaction tick_if(bool moved) { return (battle_reaction){moved ? SOUND_CURSOR : SOUND_NONE}; }

static battle_reaction start_aiming(battle_menu *m, const view *v, const client_state *state) {
    m->target = target_first(v, m->seat, aim_of(m, state));
    if (!m->target) return (battle_reaction){SOUND_REFUSE};
    m->step = CHOOSING_TARGET;
    return (battle_reaction){SOUND_CONFIRM};
}

static battle_reaction choose_verb(battle_menu *m, const view *v, const client_state *state) {
    m->what = 0;
    if (m->verb == VERB_ATTACK) return start_aiming(m, v, state);
    if (!verb_has_options(m->verb)) return give_order(m);
    battle_options list = battle_options_of(m->seat, m->verb, v, state);
    if (list.count == 0) return (battle_reaction){SOUND_REFUSE};
    m->step = CHOOSING_MOVE;
    m->what = list.all[max_int(battle_options_find(&list, m->last_picked[m->seat][m->verb]), 0)].what;
    return (battle_reaction){SOUND_CONFIRM};
}

static int sideways(const press *p) { return press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT); }

static battle_reaction press_on_verbs(battle_menu *m, const view *v, const client_state *state, const press *p) {
    if (press_is(p, ACTION_CONFIRM)) return choose_verb(m, v, state);
    battle_menu before = *m;
    int place = menu_step(place_of(m->verb), MENU_VERBS, p);
    m->verb = battle_menu_verb(sideways(p) ? (place + VERB_ROWS) % MENU_VERBS : place);
    if (press_is(p, ACTION_CANCEL)) open_from(m, v, m->seat + 1);
    return tick_if(m->verb != before.verb || m->seat != before.seat);
}

static battle_reaction press_on_list(battle_menu *m, const view *v, const client_state *state, const press *p) {
    battle_options list = battle_options_of(m->seat, m->verb, v, state);
    int row = battle_options_find(&list, m->what);
    if (row < 0) return (battle_reaction){SOUND_NONE};
    if (press_is(p, ACTION_CONFIRM))
        return list.all[row].affordable ? start_aiming(m, v, state) : (battle_reaction){SOUND_REFUSE};
    int next = clamp_int(menu_step(row, list.count, p) + sideways(p) * OPTION_ROWS, 0, list.count - 1);
    m->what = list.all[next].what;
    return tick_if(next != row);
}

static battle_reaction press_on_targets(battle_menu *m, const view *v, const client_state *state, const press *p) {
    if (press_is(p, ACTION_CONFIRM)) {
        if (m->verb == VERB_COMBO) roster_can_combine(state, v, m->seat, m->what, &m->pledged[m->seat]);
        return give_order(m);
    }
    int32_t before = m->target;
    if (!aim_is_at_a_side(aim_of(m, state))) m->target = target_step(v, m->target, aim_of(m, state), p);
    return tick_if(m->target != before);
}

bool battle_menu_takes_cancel(const battle_menu *m, const view *v) {
    return m->step > CHOOSING_VERB || proposal_role_of(v).part >= PART_AGREED;
}

battle_reaction battle_menu_press(battle_menu *m, const view *v, const client_state *state, const press *p) {
    proposal_role role = proposal_role_of(v);
    if (press_is(p, ACTION_MENU) && role.part == PART_ASKED) {
        m->pledged[role.seat] = v->seats[role.proposer].proposal.asked;
        return answer(role, VERB_ACCEPT);
    }
    if (press_is(p, ACTION_CANCEL) && m->step > CHOOSING_VERB) {
        go_back(m);
        return (battle_reaction){SOUND_CANCEL};
    }
    if (press_is(p, ACTION_CANCEL) && role.part >= PART_AGREED) return answer(role, VERB_DECLINE);
    switch (m->step) {
    case CHOOSING_VERB: return press_on_verbs(m, v, state, p);
    case CHOOSING_MOVE: return press_on_list(m, v, state, p);
    case CHOOSING_TARGET: return press_on_targets(m, v, state, p);
    default: return (battle_reaction){SOUND_NONE};
    }
}
