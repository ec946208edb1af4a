// leg.c: nothing is taken to be missing or out of reach until the view has had time to catch up.
#include "client/bot/leg.h"

#include "shared/base/memory.h"
#include "shared/motion/motion.h"

enum {
    LEG_MS = 90000,
    DOUBT_MS = 1000, // A room's actions wait three quarters of a second.
    BLOCKED_MS = 6000,
    TURNING_MS = 100,
    STEP_AWAY_MS = 600,
    MAX_TRIES = FACING_COUNT,
    PLAIN_SIGHT = PIXELS(240),
    SAME_SPOT = PIXELS(6),
    CHASE_STRIDE = PIXELS(16),
};

// A battle that a friend walks into cuts a conversation short, and it must be had again.
void leg_hold(leg *l, game_mode mode) {
    l->gives_up_ms = l->doubts_since_ms = 0;
    if (mode == MODE_FIELD) return;
    if (mode == MODE_SCENE) l->answered |= (l->aim == LEG_ENTER ? l->arrived_ms : l->confirmed_ms) > 0;
    if (mode == MODE_BATTLE && l->aim == LEG_CONFIRM) l->answered = false;
    l->arrived_ms = l->confirmed_ms = 0;
}

static bool has_doubted(leg *l, instant now, uint64_t ms) {
    if (!l->doubts_since_ms) l->doubts_since_ms = now.game_ms;
    return now.game_ms >= l->doubts_since_ms + ms + now.lag_ms;
}

// An NPC with only a cutscene to offer does not show that it can talk.
static const actor_view *actor_for(const view *v, const map_object *o) {
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++)
        if (a->id >= RECORD_FIRST_EXTRA && a->id < RECORD_FIRST_GUEST && !(a->flags & ACTOR_IS_FOE) &&
            (a->flags & ACTOR_CAN_TALK || map_object_is(o, "npc")) &&
            point_is_within(a->at, map_object_foot(o), SAME_SPOT))
            return a;
    return NULL;
}

static bool is_missing(const leg *l, const view *v, point hero) {
    point spot = map_object_foot(l->object);
    if (l->aim == LEG_FIGHT) return point_is_within(hero, spot, NEAR_POST) && !walker_foe_near(v, spot);
    return l->aim == LEG_CONFIRM && !l->object->bounds.width && point_is_within(hero, spot, PLAIN_SIGHT) &&
           !actor_for(v, l->object);
}

static zone goal_of(leg *l, const view *v) {
    if (l->aim != LEG_FIGHT) return zone_of(l->object);
    const actor_view *foe = walker_foe_near(v, map_object_foot(l->object));
    point quarry = foe ? foe->at : map_object_foot(l->object);
    if (!point_is_within(quarry, l->chased, CHASE_STRIDE)) l->chased = quarry;
    return zone_around(l->chased, 0);
}

static int buttons_to_face(point from, point to) {
    static const int buttons[FACING_COUNT] = {[FACING_DOWN] = BUTTON_DOWN,
                                              [FACING_LEFT] = BUTTON_LEFT,
                                              [FACING_RIGHT] = BUTTON_RIGHT,
                                              [FACING_UP] = BUTTON_UP};
    return buttons[facing_towards(from, to)];
}

// It turns, stands until the server has it there too, confirms, and waits for an answer. A cache gives none.
static leg_state confirm(leg *l, client *c, const view *v, instant now, int *buttons) {
    const actor_view *thing = actor_for(v, l->object);
    const actor_view *hero = walker_hero(v);
    uint64_t stood_ms = now.game_ms - l->arrived_ms;
    if (thing && stood_ms < TURNING_MS && hero->facing != facing_towards(hero->at, thing->at))
        *buttons = buttons_to_face(hero->at, thing->at);
    if (stood_ms < TURNING_MS + now.lag_ms / 4) return LEG_GOES_ON;
    if (!l->confirmed_ms) {
        TEXT_COPY(l->label, thing ? thing->label : "");
        l->confirmed_ms = now.game_ms;
        l->tries++;
        client_interact(c);
    }
    if (now.game_ms < l->confirmed_ms + TURNING_MS + now.lag_ms) return LEG_GOES_ON;
    l->arrived_ms = l->confirmed_ms = 0;
    if (map_object_is(l->object, "cache") && (!thing || l->tries > 1)) return LEG_DONE;
    return l->tries < MAX_TRIES ? LEG_GOES_ON : LEG_FAILED;
}

// Only stepping in counts, so if nothing comes of standing there it steps away, each time in another direction.
static leg_state await_entry(leg *l, instant now, int *buttons) {
    uint64_t steps_away_ms = l->arrived_ms + DOUBT_MS + now.lag_ms;
    if (!l->object->bounds.width) return LEG_DONE;
    if (now.game_ms >= steps_away_ms) *buttons = BUTTON_UP << l->tries;
    if (now.game_ms < steps_away_ms + STEP_AWAY_MS) return LEG_GOES_ON;
    l->arrived_ms = 0;
    return ++l->tries < MAX_TRIES ? LEG_GOES_ON : LEG_FAILED;
}

static leg_state arrive(leg *l, client *c, const view *v, instant now, int *buttons) {
    if (!l->arrived_ms) l->arrived_ms = now.game_ms;
    return l->aim == LEG_ENTER ? await_entry(l, now, buttons) : confirm(l, c, v, now, buttons);
}

leg_state leg_advance(leg *l, walker *w, client *c, const view *v, instant now, dice *d, int *buttons) {
    *buttons = 0;
    if (l->answered) return LEG_DONE;
    if (!l->gives_up_ms) l->gives_up_ms = now.game_ms + LEG_MS;
    if (now.game_ms >= l->gives_up_ms) return LEG_FAILED;
    if (l->arrived_ms && l->aim != LEG_FIGHT) return arrive(l, c, v, now, buttons);
    if (is_missing(l, v, walker_hero(v)->at)) return has_doubted(l, now, DOUBT_MS) ? LEG_NEEDLESS : LEG_GOES_ON;
    walk_state walked = walker_go(w, v, goal_of(l, v), now.game_ms, d, buttons);
    if (walked == WALK_BLOCKED) return has_doubted(l, now, BLOCKED_MS) ? LEG_FAILED : LEG_GOES_ON;
    l->doubts_since_ms = 0;
    if (walked == WALK_ARRIVED) return arrive(l, c, v, now, buttons);
    l->arrived_ms = l->confirmed_ms = 0;
    return LEG_GOES_ON;
}
