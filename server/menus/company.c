// company.c: who is on the field and in what order, who holds whom, and shaping a hero.
#include "server/menus/desk.h"

#include "server/party/seating.h"

bool task_swap(desk *d) {
    party *p = d->party;
    if (!d->other || d->other == d->hero) return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    const seat *others = party_seat_of(p, d->other);
    bool only_changes_rank =
        others && party_seat_of(p, d->hero) && (!others->holder || party_can_act(p, others->holder));
    if (!only_changes_rank && !party_may_direct(p, d->who, d->other))
        return desk_refuse(d, MESSAGE_ID("That hero is a friend's."));
    seating_swap(p, d->hero, d->other);
    return true;
}

// Two friends exchange heroes by each asking for the other's.
bool task_hold(desk *d) {
    party *p = d->party;
    seat *wanted = party_seat_of(p, d->hero);
    if (!wanted || wanted == d->who->seat || wanted->held_until)
        return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    player *holder = wanted->holder;
    if (!holder || (holder->wants_hero == d->who->seat->def && party_can_act(p, holder))) {
        seating_exchange(p, d->who, wanted);
        return true;
    }
    text asking = text_of(MESSAGE_ID("{1} would like to swap heroes. Take theirs under *Change* to agree."));
    text_add_literal(&asking, d->who->name);
    if (d->who->wants_hero != wanted->def) player_notify(holder, NOTICE_ARRIVAL, asking);
    d->who->wants_hero = wanted->def;
    d->words = text_of(MESSAGE_ID("Asked {1} to swap heroes."));
    text_add_literal(&d->words, holder->name);
    return true;
}

static bool may_shape(desk *d) {
    return roll_shaper(d->party->roll, d->hero->id) == d->who->member ||
           desk_refuse(d, MESSAGE_ID("Only the first player to take a hero may shape it."));
}

bool task_roll(desk *d) {
    if (!may_shape(d)) return false;
    rolled_message *rolled = &d->who->rolled;
    *rolled = (rolled_message){d->task->hero, hero_definition(d->hero, d->party->adventure)->is};
    for (int i = 0; i < ROLLED_CHARACTERISTICS; i++) rolled->is.all[i] = rules_roll_characteristic(&d->party->dice);
    d->who->has_rolled = true;
    player_send(d->who, &(message){.type = MESSAGE_ROLLED, .rolled = *rolled});
    return true;
}

// It is as hurt and as tired as it was, so that shaping is no cure.
bool task_shape(desk *d) {
    const task_message *task = d->task;
    const adventure *a = d->party->adventure;
    if (!may_shape(d)) return false;
    if (task->what >= PROFESSIONS || (task->other && !(d->who->has_rolled && d->who->rolled.hero == task->hero)))
        return desk_refuse(d, MESSAGE_ID("That cannot be done."));
    vitals before = hero_full_vitals(d->hero, a);
    TEXT_COPY(d->hero->name, task->name);
    d->hero->profession = task->what;
    for (int i = 0; task->other && i < ROLLED_CHARACTERISTICS; i++) d->hero->rolled.all[i] = d->who->rolled.is.all[i];
    vitals after = hero_full_vitals(d->hero, a);
    d->hero->vitals = (vitals){d->hero->vitals.hp * after.hp / before.hp, d->hero->vitals.mp * after.mp / before.mp};
    hero_fit_vitals(d->hero, a);
    return true;
}
