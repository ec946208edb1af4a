// battle_words.c: labels, names and lists of names.
#include "client/ui/battle_words.h"

static const struct {
    const char *label, *about;
} verbs[VERBS] = {
    [VERB_ATTACK] = {MESSAGE_ID("Attack"), MESSAGE_ID("Strike one foe")},
    [VERB_TECH] = {MESSAGE_ID("Tech"), MESSAGE_ID("Spend MP on a special move")},
    [VERB_ITEM] = {MESSAGE_ID("Item"), MESSAGE_ID("Use something from the party's bag")},
    [VERB_COMBO] = {MESSAGE_ID("Combo"), MESSAGE_ID("Join techs with heroes who are ready")},
    [VERB_GUARD] = {MESSAGE_ID("Guard"), MESSAGE_ID("Take less damage until the next turn")},
    [VERB_FLEE] = {MESSAGE_ID("Flee"), MESSAGE_ID("Try to lead the party to safety")},
    [VERB_ACCEPT] = {MESSAGE_ID("Accept")},
    [VERB_DECLINE] = {MESSAGE_ID("Decline")},
};

const char *verb_label(verb which) { return verbs[which].label; }
const char *verb_about(verb which) { return verbs[which].about; }

const char *seat_name(const ui *u, const seat_view *hero) { return hero->name[0] ? hero->name : tr(u, hero->label); }

const char *player_name(const ui *u, const seat_view *hero) {
    return hero->player[0] ? hero->player : seat_name(u, hero);
}

phrase seats_named(const ui *u, const view *v, int32_t seats, seat_namer *name_of) {
    static const char *const lists[PARTY_SEATS + 1] = {"", "{1}", MESSAGE_ID("{1} and {2}"),
                                                       MESSAGE_ID("{1}, {2} and {3}"), "{1}, {2}, {3}, {4}"};
    text names = {0};
    for (int i = 0; i < PARTY_SEATS; i++)
        if (seats >> i & 1) text_add_literal(&names, name_of(u, &v->seats[i]));
    TEXT_COPY(names.id, lists[names.arg_count]);
    return ui_format(u, &names);
}

phrase fighter_described(const ui *u, const view *v, const client_state *state, const actor_view *a) {
    phrase said = ui_heading(u, a->label);
    for (const seat_view *hero = v->seats; hero < v->seats + PARTY_SEATS; hero++)
        if (hero->taken && hero->actor == a->id) TEXT_COPY(said.words, seat_name(u, hero));
    const char *joint = " (";
    for (int i = 0; i < state->status_count; i++) {
        if (!(a->statuses >> i & 1)) continue;
        phrase_append(&said, joint);
        phrase_append(&said, tr(u, state->statuses[i].label));
        joint = ", ";
    }
    if (a->statuses) phrase_append(&said, ")");
    return said;
}
