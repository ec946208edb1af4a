// targets.c: orders the fighters by need and by place.
#include "client/ui/targets.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/rules/area.h"

bool aiming_touches(const aiming *aimed, const view *v, const actor_view *a) {
    if (!view_can_aim(a, aimed->how)) return false;
    if (aim_is_at_a_side(aimed->how) || a->id == aimed->target) return true;
    const actor_view *caster = view_actor(v, aimed->caster);
    const actor_view *target = view_actor(v, aimed->target);
    return caster && target && aimed->area.shape != AREA_ONE && area_covers(aimed->area, caster->at, target->at, a->at);
}

// The lower, the likelier a choice.
static int64_t reluctance(const view *v, const actor_view *hero, const actor_view *a) {
    for (const seat_view *seat = v->seats; seat < v->seats + PARTY_SEATS; seat++)
        if (seat->taken && seat->actor == a->id) return 2000LL * seat->hp / max_int(seat->hp_max, 1) - (a == hero);
    return hero ? abs(a->at.x - hero->at.x) + abs(a->at.y - hero->at.y) : 0;
}

int32_t target_first(const view *v, int seat, aim how) {
    const actor_view *hero = view_actor(v, v->seats[seat].actor);
    const actor_view *best = NULL;
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++)
        if (view_can_aim(a, how) && (!best || reluctance(v, hero, a) < reluctance(v, hero, best))) best = a;
    return best ? best->id : 0;
}

// A place along a direction. The id settles ties.
static int64_t rank(const actor_view *a, int right, int down) {
    return ((int64_t)a->at.x * right + (int64_t)a->at.y * down) * (RECORD_MAX_ID + 1) + (int64_t)a->id * (right + down);
}

int32_t target_step(const view *v, int32_t from, aim how, const press *p) {
    int right = press_is(p, ACTION_RIGHT) - press_is(p, ACTION_LEFT);
    int down = press_is(p, ACTION_DOWN) - press_is(p, ACTION_UP);
    const actor_view *current = view_actor(v, from);
    if (!current || (!right && !down)) return from;
    const actor_view *next = NULL;
    const actor_view *first = current;
    for (const actor_view *a = v->actors; a < END_OF(v->actors, v->actor_count); a++) {
        if (!view_can_aim(a, how)) continue;
        int64_t place = rank(a, right, down);
        if (place < rank(first, right, down)) first = a;
        if (place > rank(current, right, down) && (!next || place < rank(next, right, down))) next = a;
    }
    return (next ? next : first)->id;
}
