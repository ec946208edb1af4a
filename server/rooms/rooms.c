// rooms.c: commands, what happens without one, and actions.
#include "server/rooms/rooms.h"

#include "server/campaign/changes.h"
#include "server/field/actor.h"
#include "server/field/instance.h"
#include "shared/base/memory.h"

enum {
    DROP_UNITS = PIXELS(16),
    BEAT_STEPS = 45, // Between a deed and the actions that follow from it, so that the cause is seen first.
    MAX_ROUNDS = 8,  // Actions that keep undoing each other stop after so many.
};

// The deeds that turn one mode into another. In each sentence {1} is the object.
static const struct {
    object_mode from, to;
    const char *done, *needs_more, *sound;
} turns[DEEDS] = {
    [DEED_OPEN] = {OBJECT_CLOSED, OBJECT_OPEN, MESSAGE_ID("{1} is open."), MESSAGE_ID("{1} will not open."), "door"},
    [DEED_CLOSE] = {OBJECT_OPEN, OBJECT_CLOSED, MESSAGE_ID("{1} is closed."), MESSAGE_ID("{1} will not close."),
                    "door"},
    [DEED_LIGHT] = {OBJECT_OFF, OBJECT_LIT, MESSAGE_ID("{1} is lit."),
                    MESSAGE_ID("You have nothing to light {1} with."), "ignite"},
    [DEED_PUT_OUT] = {OBJECT_LIT, OBJECT_OFF, MESSAGE_ID("{1} is out."),
                      MESSAGE_ID("You have nothing to put out {1} with."), "douse"},
    [DEED_FILL] = {OBJECT_EMPTY, OBJECT_FULL, MESSAGE_ID("{1} is full."),
                   MESSAGE_ID("You have nothing to fill {1} with."), "water"},
    [DEED_EMPTY] = {OBJECT_FULL, OBJECT_EMPTY, MESSAGE_ID("{1} is empty."), MESSAGE_ID("You cannot empty {1}."),
                    "water"},
};

static object_state *state_of(const party *p, int object) {
    return progress_object(&p->progress, p->adventure->objects[object].id);
}

bool rooms_carried(const party *p, int object) { return state_of(p, object)->place == OBJECT_CARRIED; }

static int count_carried(const party *p) {
    int count = 0;
    for (int i = 0; i < p->adventure->object_count; i++) count += rooms_carried(p, i);
    return count;
}

bool rooms_at_hand(const party *p, const seat *s, int object) {
    point hero = actor_position(&s->actor, p->clock);
    for (const extra *e = s->where->extras; e < END_OF(s->where->extras, s->where->extra_count); e++) {
        int32_t reach =
            e->resident && e->resident->route.corners ? MAP_MAX_UNITS : REACH_UNITS; // It drifts on while one decides.
        if (e->object == object && !e->gone && point_is_within(hero, actor_position(&e->actor, p->clock), reach))
            return true;
    }
    return rooms_carried(p, object);
}

bool rooms_offers(const party *p, const seat *s, int object, deed what) {
    if (p->adventure->objects[object].never >> what & 1) return false;
    bool carried = rooms_carried(p, object);
    switch (what) {
    case DEED_EXAMINE: return true;
    case DEED_TAKE: return p->adventure->objects[object].portable && !carried;
    case DEED_DROP: return carried && !s->where->place->is_public;
    case DEED_USE: return carried || count_carried(p) > 0;
    default: return state_of(p, object)->mode == turns[what].from;
    }
}

static void send_to_map(party *p, const instance *in, const message *m) {
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (p->present[i] && party_watched(p, p->present[i])->where == in) player_send(p->present[i], m);
}

static void play(party *p, const instance *in, const char *sound) {
    message m = {.type = MESSAGE_CUE, .cue = {CUE_SOUND, p->clock}};
    TEXT_COPY(m.cue.name, sound);
    if (sound[0]) send_to_map(p, in, &m);
}

static void changed(party *p, const instance *in, const char *sound) {
    play(p, in, sound);
    p->story_moved = p->wants_save = true;
    p->actions_wait_until = p->clock + BEAT_STEPS;
}

text rooms_about(const party *p, const char *sentence, int object) {
    text words = text_of(sentence);
    text_add_noun(&words, p->adventure->objects[object].phrase, p->adventure->objects[object].gender);
    return words;
}

static bool applies(const party *p, const room_rule *rule, const instance *in) {
    return (rule->place == NONE || &p->adventure->places[rule->place] == in->place) &&
           changes_are_so(&rule->conditions, p->adventure, &p->progress);
}

// Which of the two objects the player began with makes no difference.
static const room_rule *find_command(const party *p, const instance *in, deed what, int object, int with) {
    for (int i = 0; i < p->adventure->rule_count; i++) {
        const room_rule *rule = &p->adventure->rules[i];
        bool same = (rule->object == object && rule->with == with) || (rule->object == with && rule->with == object);
        if (!rule->is_action && rule->deed == what && same && applies(p, rule, in)) return rule;
    }
    return NULL;
}

static text examine(const party *p, int object) {
    const object_def *def = &p->adventure->objects[object];
    if (def->description[0]) return rooms_about(p, def->description, object);
    for (deed what = DEED_OPEN; what <= DEED_EMPTY; what++)
        if (turns[what].to == state_of(p, object)->mode) return rooms_about(p, turns[what].done, object);
    return rooms_about(p, MESSAGE_ID("{1} is just what it seems."), object);
}

static text take(party *p, const seat *s, int object) {
    if (count_carried(p) >= MAX_CARRIED)
        return text_of(MESSAGE_ID("The party's hands are full. Drop something first."));
    state_of(p, object)->place = OBJECT_CARRIED;
    changed(p, s->where, "take");
    return rooms_about(p, MESSAGE_ID("You take *{1}*. It is among the party's belongings."), object);
}

static text drop(party *p, const seat *s, int object) {
    stance hero = actor_stance(&s->actor, p->clock);
    object_state *o = state_of(p, object);
    o->place = OBJECT_DROPPED;
    TEXT_COPY(o->map, s->where->place->id);
    o->at = instance_reach(s->where, hero.at, point_ahead(hero, DROP_UNITS), p->clock);
    changed(p, s->where, "drop");
    return rooms_about(p, MESSAGE_ID("You leave {1} here."), object);
}

static text do_by_hand(party *p, const seat *s, deed what, int object) {
    bool refused = p->adventure->objects[object].needs_command >> what & 1;
    if (what == DEED_EXAMINE) return examine(p, object);
    if (what == DEED_USE || (refused && !turns[what].done)) return text_of(MESSAGE_ID("Nothing happens."));
    if (refused) return rooms_about(p, turns[what].needs_more, object);
    if (what == DEED_TAKE) return take(p, s, object);
    if (what == DEED_DROP) return drop(p, s, object);
    state_of(p, object)->mode = turns[what].to;
    changed(p, s->where, turns[what].sound);
    return rooms_about(p, turns[what].done, object);
}

dialog_message rooms_do(party *p, const seat *s, deed what, int object, int with) {
    dialog_message told = {0};
    if (what == DEED_EXAMINE) TEXT_COPY(told.picture, p->adventure->objects[object].picture);
    const room_rule *command = find_command(p, s->where, what, object, with);
    if (command && changes_apply(&command->results, p->adventure, &p->progress)) {
        changed(p, s->where, command->sound);
        told.words = rooms_about(p, command->say, command->object);
    } else {
        told.words = do_by_hand(p, s, what, object);
    }
    return told;
}

static bool fire_actions(party *p, const instance *in) {
    bool fired = false;
    for (int i = 0; i < p->adventure->rule_count; i++) {
        const room_rule *rule = &p->adventure->rules[i];
        if (!rule->is_action || !applies(p, rule, in) || changes_are_so(&rule->results, p->adventure, &p->progress))
            continue;
        if (!changes_apply(&rule->results, p->adventure, &p->progress)) continue;
        play(p, in, rule->sound);
        if (rule->say[0])
            send_to_map(p, in, &(message){.type = MESSAGE_NOTICE, .notice = {NOTICE_NEWS, text_of(rule->say)}});
        fired = p->wants_save = true;
    }
    return fired;
}

void rooms_settle(party *p) {
    bool waits = p->clock < p->actions_wait_until;
    bool fired = !waits;
    for (int round = 0; fired && round < MAX_ROUNDS; round++) {
        fired = false;
        for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++) fired |= fire_actions(p, s->where);
    }
    for (const seat *s = p->seats; s < END_OF(p->seats, p->seat_count); s++)
        instance_sync(s->where, p->adventure, &p->progress, p->clock);
    p->story_moved = waits;
    p->sheets_are_due = true; // The story may have rested the heroes, or recruited one.
}
