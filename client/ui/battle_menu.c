// battle_menu.c: the steps of choosing a command.
#include "client/ui/battle_menu.h"

#include "client/ui/menu.h"
#include "client/ui/targets.h"
#include "shared/base/number.h"

static int list_techs(const seat_view *hero, const client_state *state, battle_option out[MAX_OPTIONS]) {
    int count = 0;
    for (int i = 0; i < state->tech_count && count < MAX_OPTIONS; i++) {
        const move_entry *tech = &state->techs[i];
        bool known = tech->hero == hero->hero && hero->techs >> tech->slot & 1;
        if (known && tech->aim != AIM_NOTHING) out[count++] = (battle_option){i, tech, tech->mp, tech->mp <= hero->mp};
    }
    return count;
}

static int list_items(const client_state *state, battle_option out[MAX_OPTIONS]) {
    int count = 0;
    for (const bag_stack *stack = state->bag.stacks; stack < state->bag.stacks + state->bag.count; stack++)
        if (stack->count > 0 && state->items[stack->item].aim != AIM_NOTHING)
            out[count++] = (battle_option){stack->item, &state->items[stack->item], stack->count, true};
    return count;
}

int battle_menu_options(const battle_menu *m, verb under, const view *v, const client_state *state,
                        battle_option out[MAX_OPTIONS]) {
    return under == VERB_TECH ? list_techs(&v->seats[m->seat], state, out) : list_items(state, out);
}

static bool has_list(verb which) { return which == VERB_TECH || which == VERB_ITEM; }

const move_entry *battle_menu_move(const battle_menu *m, const client_state *state) {
    if (m->step < CHOOSING_MOVE || !has_list(m->verb)) return NULL;
    if (m->verb == VERB_TECH) return m->what < state->tech_count ? &state->techs[m->what] : NULL;
    return m->what < state->item_count ? &state->items[m->what] : NULL;
}

static aim aim_of(const battle_menu *m, const client_state *state) {
    const move_entry *move = battle_menu_move(m, state);
    return move ? move->aim : AIM_FOE;
}

bool battle_menu_aims_at_all(const battle_menu *m, const client_state *state) {
    return aim_of(m, state) == AIM_ALL_FOES || aim_of(m, state) == AIM_ALL_ALLIES;
}

bool battle_menu_points_at(const battle_menu *m, const client_state *state, const actor_view *a) {
    if (m->step != CHOOSING_TARGET) return false;
    return battle_menu_aims_at_all(m, state) ? view_can_aim(a, aim_of(m, state)) : a->id == m->target;
}

static bool awaits(const view *v, int seat) {
    return v->mode == MODE_BATTLE && v->seats[seat].taken && v->seats[seat].awaits_me;
}

// Opens on the first waiting hero from `seat` on, or shuts.
static void open_from(battle_menu *m, const view *v, int seat) {
    *m = (battle_menu){0};
    for (int i = PARTY_SEATS - 1; i >= 0; i--)
        if (awaits(v, (seat + i) % PARTY_SEATS)) *m = (battle_menu){CHOOSING_VERB, (seat + i) % PARTY_SEATS};
}

static void go_back(battle_menu *m) {
    m->step = m->step == CHOOSING_TARGET && has_list(m->verb) ? CHOOSING_MOVE : CHOOSING_VERB;
    m->target = 0;
}

static int row_of(const battle_option *options, int count, int32_t what) {
    for (int row = 0; row < count; row++)
        if (options[row].what == what) return row;
    return -1;
}

static void follow_list(battle_menu *m, const view *v, const client_state *state) {
    battle_option options[MAX_OPTIONS];
    int count = battle_menu_options(m, m->verb, v, state, options);
    int row = row_of(options, count, m->what);
    if (m->step == CHOOSING_TARGET && (row < 0 || !options[row].affordable)) go_back(m);
    if (count == 0)
        go_back(m);
    else if (row < 0)
        m->what = options[0].what;
}

static void follow_target(battle_menu *m, const view *v, const client_state *state) {
    const actor_view *chosen = view_actor(v, m->target);
    if (!chosen || !view_can_aim(chosen, aim_of(m, state))) m->target = target_first(v, m->seat, aim_of(m, state));
    if (!m->target) go_back(m);
}

void battle_menu_follow(battle_menu *m, const view *v, const client_state *state) {
    if (m->step == CHOOSING_NOTHING || !awaits(v, m->seat)) open_from(m, v, max_int(v->my_seat, 0));
    if (m->step >= CHOOSING_MOVE && has_list(m->verb)) follow_list(m, v, state);
    if (m->step == CHOOSING_TARGET) follow_target(m, v, state);
}

static battle_reaction give_order(battle_menu *m) {
    m->step = CHOOSING_NOTHING;
    return (battle_reaction){SOUND_CONFIRM, .ordered = true};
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
    if (!has_list(m->verb)) return give_order(m);
    battle_option options[MAX_OPTIONS];
    if (battle_menu_options(m, m->verb, v, state, options) == 0) return (battle_reaction){SOUND_REFUSE};
    m->step = CHOOSING_MOVE;
    m->what = options[0].what;
    return (battle_reaction){SOUND_CONFIRM};
}

static battle_reaction press_on_verbs(battle_menu *m, const view *v, const client_state *state, const press *p) {
    if (press_is(p, ACTION_CONFIRM)) return choose_verb(m, v, state);
    battle_menu before = *m;
    int at = menu_step((int)m->verb, (VERB_FLEE + 1), p);
    if (press_is(p, ACTION_LEFT) || press_is(p, ACTION_RIGHT))
        at = at < VERB_ROWS ? min_int(at + VERB_ROWS, (VERB_FLEE + 1) - 1) : at - VERB_ROWS;
    m->verb = (verb)at;
    if (press_is(p, ACTION_CANCEL)) open_from(m, v, m->seat + 1);
    return tick_if(m->verb != before.verb || m->seat != before.seat);
}

static battle_reaction press_on_list(battle_menu *m, const view *v, const client_state *state, const press *p) {
    battle_option options[MAX_OPTIONS];
    int count = battle_menu_options(m, m->verb, v, state, options);
    int row = row_of(options, count, m->what);
    if (row < 0) return (battle_reaction){SOUND_NONE};
    if (press_is(p, ACTION_CONFIRM))
        return options[row].affordable ? start_aiming(m, v, state) : (battle_reaction){SOUND_REFUSE};
    m->what = options[menu_step(row, count, p)].what;
    return tick_if(m->what != options[row].what);
}

static battle_reaction press_on_targets(battle_menu *m, const view *v, const client_state *state, const press *p) {
    if (press_is(p, ACTION_CONFIRM)) return give_order(m);
    int32_t before = m->target;
    if (!battle_menu_aims_at_all(m, state)) m->target = target_step(v, m->target, aim_of(m, state), p);
    return tick_if(m->target != before);
}

battle_reaction battle_menu_press(battle_menu *m, const view *v, const client_state *state, const press *p) {
    if (m->step == CHOOSING_NOTHING) return (battle_reaction){SOUND_NONE};
    if (m->step == CHOOSING_VERB) return press_on_verbs(m, v, state, p);
    if (press_is(p, ACTION_CANCEL)) {
        go_back(m);
        return (battle_reaction){SOUND_CANCEL};
    }
    return m->step == CHOOSING_MOVE ? press_on_list(m, v, state, p) : press_on_targets(m, v, state, p);
}
