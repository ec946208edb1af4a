// battle_control.c: sends what the battle's menu decides, and announces what it is asked.
#include "client/ui/battle_control.h"

#include "client/ui/battle_proposal.h"
#include "client/ui/battle_words.h"

static void send_order(const ui *u, client *c, const view *v, command_message order) {
    client_command(c, order.seat, order.verb, order.what, order.target);
    ui_trace(u, "command: %s: %s", seat_name(u, &v->seats[order.seat]), tr(u, verb_label(order.verb)));
}

static void show_pointer(const battle_menu *m, client *c, const view *v) {
    for (int seat = 0; seat < PARTY_SEATS; seat++) {
        bool browses = seat == m->seat && m->step > CHOOSING_VERB;
        if (v->seats[seat].awaits_me) client_point(c, (point_message){seat, browses ? m->target : 0, browses});
    }
}

static bool has_new_turn(const battle_menu *before, const battle_menu *m) {
    return m->step >= CHOOSING_VERB && (before->step < CHOOSING_VERB || before->seat != m->seat);
}

static void trace_turn(const battle_menu *m, const ui *u, const view *v) {
    ui_trace(u, "turn: %s", seat_name(u, &v->seats[m->seat]));
}

static void hear_proposal(const ui *u, client *c, const view *v) {
    proposal_role role = proposal_role_of(v);
    const seat_view *proposer = &v->seats[role.proposer];
    audio_play(u->audio, SOUND_PROPOSAL);
    ui_trace(u, "proposal: %s: %s", seat_name(u, proposer),
             tr(u, client_state_of(c)->combos[proposer->proposal.combo].label));
    if (u->auto_accept) send_order(u, c, v, (command_message){role.seat, .verb = VERB_ACCEPT, .what = role.proposer});
}

static aiming aiming_of(const seat_view *proposer, const client_state *state) {
    if (!proposer->proposal.open) return (aiming){0};
    const move_entry *combo = &state->combos[proposer->proposal.combo];
    return (aiming){combo->aim, combo->area, proposer->actor, proposer->proposal.target};
}

static void dress_stage(stage *s, const battle_menu *m, const ui *u, const view *v, const client_state *state) {
    if (m->target != s->aimed.target) s->aimed_ms = u->now_ms;
    s->aimed = battle_menu_aiming(m, v, state);
    s->proposed = aiming_of(&v->seats[proposal_role_of(v).proposer], state);
    s->features_combo = move_called(state->combos, state->combo_count, s->cues.news.id) >= 0;
    s->statuses = state->statuses;
}

void battle_control_follow(battle_menu *m, stage *s, const ui *u, client *c, const view *v) {
    const client_state *state = client_state_of(c);
    battle_menu before = *m;
    battle_menu_follow(m, v, state);
    if (has_new_turn(&before, m)) {
        audio_play(u->audio, SOUND_READY);
        trace_turn(m, u, v);
    }
    if (m->is_asked && !before.is_asked) hear_proposal(u, c, v);
    show_pointer(m, c, v);
    dress_stage(s, m, u, v, state);
}

void battle_control_press(battle_menu *m, const ui *u, client *c, const view *v, const press *p) {
    battle_menu before = *m;
    battle_reaction reaction = battle_menu_press(m, v, client_state_of(c), p);
    audio_play(u->audio, reaction.sound);
    if (has_new_turn(&before, m)) trace_turn(m, u, v);
    if (reaction.ordered) send_order(u, c, v, reaction.order);
}
