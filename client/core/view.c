// view.c: the picture of one moment, from the snapshots on either side of it.
#include "client/core/inner.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/rules/rules.h"

enum {
    JUMP_UNITS = PIXELS(96), // A move this long between two snapshots is not a walk.
    MAX_GAP_TICKS = 3,       // After a longer one, things are taken to have stood still, not to have been lost.
};

// The moment shown lies between `before` and `after`, which are the same snapshot at either end of the history.
typedef struct {
    const client *client;
    uint64_t now_ms;
    int64_t time; // In thousandths of a step.
    const snapshot *before, *after, *newest;
    int32_t thousandths; // Of the way from one to the other.
} moment;

static int32_t view_field(const snapshot *s, int field) {
    const record *r = snapshot_find(s, RECORD_VIEW);
    return r ? r->field[field] : 0;
}

// Looks back no further than the last change of `field`.
static moment find_moment(const client *c, uint64_t now_ms, int field) {
    const history *h = &c->replica.snapshots;
    moment m = {c, now_ms, replica_shown_time(&c->replica, now_ms), .newest = history_newest(h)};
    m.before = m.after = m.newest;
    while (m.before > h->all && (int64_t)m.before->clock * 1000 > m.time &&
           view_field(m.before - 1, field) == view_field(m.newest, field))
        m.after = m.before--;
    int32_t tick = STEPS_PER_TICK * c->replica.speed;
    int32_t gap = m.after->clock - m.before->clock;
    if (gap > MAX_GAP_TICKS * tick) gap = tick;
    int64_t into_gap = m.time - (int64_t)(m.after->clock - gap) * 1000;
    if (gap > 0 && into_gap > 0) m.thousandths = (int32_t)(into_gap < (int64_t)gap * 1000 ? into_gap / gap : 1000);
    return m;
}

static point position_at(const record *actor, int64_t time) {
    int32_t step = (int32_t)(time / 1000);
    return point_between(actor_position(actor, step), actor_position(actor, step + 1), (int32_t)(time % 1000), 1000);
}

// Fighters who only wait are held still while an action plays, so that the eye goes to it.
static int64_t animation_time(const moment *m, const int32_t *actor) {
    const record *party = snapshot_find(m->before, RECORD_PARTY);
    int32_t held_since = party ? party->field[PARTY_ACTION_SINCE] : 0;
    bool only_waits = (actor[ACTOR_FLAGS] & (ACTOR_IS_FIGHTING | ACTOR_IS_FALLEN)) == ACTOR_IS_FIGHTING &&
                      !actor[ACTOR_WALK_STEPS] && actor[ACTOR_SINCE] < held_since;
    return only_waits ? (int64_t)held_since * 1000 : m->time;
}

static actor_view show_actor(const moment *m, const record *actor) {
    point at = position_at(actor, m->time);
    const record *next = snapshot_find(m->after, actor->id);
    if (next && m->thousandths > 0 && !actor->field[ACTOR_WALK_STEPS]) {
        point to = {next->field[ACTOR_X], next->field[ACTOR_Y]};
        int32_t distance = to.x == at.x && to.y == at.y ? 0 : point_distance(at, to);
        if (distance > 0 && distance < JUMP_UNITS * m->client->replica.speed) {
            at = point_between(at, to, m->thousandths, 1000);
            actor = next;
        }
    }
    const catalogue *names = &m->client->catalogue;
    int64_t age_ms = (animation_time(m, actor->field) - (int64_t)actor->field[ACTOR_SINCE] * 1000) / STEPS_PER_SECOND;
    if (actor->field[ACTOR_RATE]) age_ms = age_ms * actor->field[ACTOR_RATE] / 100;
    return (actor_view){.id = actor->id,
                        .at = at,
                        .facing = actor->field[ACTOR_FACING],
                        .sprite = catalogue_id(names, actor->field[ACTOR_SPRITE]),
                        .action = catalogue_name(names, actor->field[ACTOR_ACTION]),
                        .action_ms = age_ms < 0 ? 0 : (int32_t)(age_ms % INT32_MAX),
                        .label = catalogue_name(names, actor->field[ACTOR_LABEL]),
                        .flags = actor->field[ACTOR_FLAGS],
                        .statuses = actor->field[ACTOR_STATUSES] & ((1 << names->status_count) - 1),
                        .guest = client_guest_name(m->client, actor->id)};
}

// The player's own hero is ahead of everything else. When it is locked, it must not slip back to where it was before.
static void show_own_hero(const client *c, uint64_t now_ms, actor_view *hero) {
    const prediction *p = &c->prediction;
    if (!p->active) {
        moment since_lock = find_moment(c, now_ms, VIEW_EPOCH);
        const record *actor = snapshot_find(since_lock.before, hero->id);
        if (actor) *hero = show_actor(&since_lock, actor);
        return;
    }
    hero->at = prediction_position(p, now_ms, c->replica.speed);
    hero->facing = p->now.facing;
    hero->action = !p->buttons ? "stand" : p->buttons & BUTTON_RUN ? "run" : "walk";
    hero->action_ms = (int32_t)((now_ms - p->began_ms) * c->replica.speed % INT32_MAX);
    hero->flags &= ~ACTOR_IS_FALLEN;
}

static int32_t gauge_of(const moment *m, const int32_t *seat) {
    if (seat[SEAT_STATE] != TURN_FILLING) return seat[SEAT_STATE] == TURN_FALLEN ? 0 : GAUGE_FULL;
    if (seat[SEAT_GAUGE_STEPS] == 0) return 0;
    int64_t since = (int64_t)view_field(m->before, VIEW_BATTLE_SINCE) * 1000;
    int64_t filled = (int64_t)(view_field(m->before, VIEW_BATTLE_TIME) - seat[SEAT_GAUGE_START]) * 1000;
    if (since > 0 && m->time > since) filled += m->time - since;
    filled = filled * GAUGE_FULL / 1000 / seat[SEAT_GAUGE_STEPS];
    return filled < 0 ? 0 : filled < GAUGE_FULL ? (int32_t)filled : GAUGE_FULL;
}

// Only while the turn on show is still the newest, or a command would be spent on the wrong one.
static bool awaits_me(const moment *m, int index, const int32_t *shown) {
    const client *c = m->client;
    const record *newest = snapshot_find(m->newest, RECORD_FIRST_SEAT + index);
    return c->state.phase == CLIENT_PLAYING && newest && newest->field[SEAT_STATE] == TURN_READY &&
           newest->field[SEAT_COMMANDER] == c->state.joined.member + 1 &&
           newest->field[SEAT_TURN] == shown[SEAT_TURN] && shown[SEAT_TURN] != c->commanded_turn[index];
}

static int member_of(const client *c, int32_t field) { return field <= c->state.members.count ? field - 1 : -1; }

static int32_t ms_until(const moment *m, int32_t step) {
    int64_t left_ms = ((int64_t)step * 1000 - m->time) / STEPS_PER_SECOND / m->client->replica.speed - SHOWN_DELAY_MS;
    return left_ms < 0 ? 0 : (int32_t)(left_ms % INT32_MAX);
}

static proposal_view show_proposal(const moment *m, int index) {
    const record *r = snapshot_find(m->newest, RECORD_FIRST_PROPOSAL + index);
    if (!r || r->field[PROPOSAL_COMBO] >= m->client->catalogue.combo_count) return (proposal_view){0};
    const int32_t *f = r->field;
    return (proposal_view){true,
                           f[PROPOSAL_COMBO],
                           f[PROPOSAL_TARGET],
                           f[PROPOSAL_ASKED],
                           f[PROPOSAL_AGREED],
                           ms_until(m, f[PROPOSAL_ENDS_AT])};
}

static party_view show_party(const moment *m) {
    const client *c = m->client;
    const record *r = snapshot_find(m->newest, RECORD_PARTY);
    const int32_t *f = r ? r->field : (const int32_t[RECORD_FIELDS]){0};
    return (party_view){.leader = member_of(c, f[PARTY_LEADER]),
                        .paused_by = member_of(c, f[PARTY_PAUSED_BY]),
                        .leaves_by = member_of(c, f[PARTY_LEAVES_BY]),
                        .leaves_in_ms = ms_until(m, f[PARTY_LEAVES_AT]),
                        .leaves_for = catalogue_name(&c->catalogue, f[PARTY_LEAVES_FOR]),
                        .skippers = f[PARTY_SKIPPERS],
                        .auto_followers = f[PARTY_AUTO],
                        .waits_for_all = f[PARTY_WAITS_FOR_ALL],
                        .wait_mode = f[PARTY_WAIT_MODE],
                        .wait_wishes = f[PARTY_WAIT_WISHES],
                        .waits_for = member_of(c, f[PARTY_WAITS_FOR]),
                        .battle_speed = clamp_int(f[PARTY_BATTLE_SPEED], 1, BATTLE_SPEEDS)};
}

static seat_view show_seat(const moment *m, int index) {
    const client *c = m->client;
    const record *r = snapshot_find(m->before, RECORD_FIRST_SEAT + index);
    if (!r || r->field[SEAT_HERO] >= c->catalogue.hero_count)
        return (seat_view){.member = -1, .label = "", .sprite = "", .name = "", .player = "", .map_id = ""};
    const int32_t *f = r->field;
    int holder = member_of(c, f[SEAT_PLAYER]);
    return (seat_view){.taken = true,
                       .actor = RECORD_FIRST_ACTOR + index,
                       .hero = f[SEAT_HERO],
                       .label = c->catalogue.heroes[f[SEAT_HERO]].label,
                       .sprite = c->catalogue.heroes[f[SEAT_HERO]].sprite,
                       .name = c->state.sheets[f[SEAT_HERO]].name,
                       .member = holder,
                       .player = holder >= 0 ? c->state.members.all[holder].name : "",
                       .map_id = catalogue_id(&c->catalogue, f[SEAT_MAP]),
                       .level = f[SEAT_LEVEL],
                       .hp = f[SEAT_HP],
                       .hp_max = f[SEAT_HP_MAX],
                       .mp = f[SEAT_MP],
                       .mp_max = f[SEAT_MP_MAX],
                       .techs = f[SEAT_TECHS],
                       .state = f[SEAT_STATE],
                       .gauge = gauge_of(m, f),
                       .target = f[SEAT_TARGET],
                       .awaits_me = awaits_me(m, index, f),
                       .is_mine = f[SEAT_COMMANDER] == c->state.joined.member + 1,
                       .proposal = show_proposal(m, index)};
}

bool client_view(const client *c, uint64_t now_ms, view *out) {
    if (!c->replica.map) return false;
    moment m = find_moment(c, now_ms, VIEW_MAP);
    const int32_t *now = snapshot_find(m.newest, RECORD_VIEW)->field;
    out->map = c->replica.map;
    out->map_id = catalogue_id(&c->catalogue, now[VIEW_MAP]);
    out->music = catalogue_id(&c->catalogue, now[VIEW_MUSIC]);
    out->mode = now[VIEW_MODE] < GAME_MODES ? now[VIEW_MODE] : MODE_FIELD;
    out->gauges_run = view_field(m.before, VIEW_BATTLE_SINCE) > 0;
    out->fading = now[VIEW_FADE];
    out->locked = !c->prediction.active;
    out->my_seat = now[VIEW_SEAT] - 1;
    out->idle = now[VIEW_IDLE];
    out->at_save_point = now[VIEW_AT_SAVE_POINT];
    out->gold = now[VIEW_GOLD];
    out->party = show_party(&m);
    for (int i = 0; i < PARTY_SEATS; i++) out->seats[i] = show_seat(&m, i);

    out->actor_count = 0;
    for (const record *r = m.before->records; r < END_OF(m.before->records, m.before->count); r++) {
        if (r->id < RECORD_FIRST_ACTOR) continue;
        actor_view *shown = &out->actors[out->actor_count++];
        *shown = show_actor(&m, r);
        if (r->id == RECORD_FIRST_ACTOR + out->my_seat) show_own_hero(c, now_ms, shown);
    }
    const actor_view *followed = view_actor(out, now[VIEW_CAMERA]);
    if (!followed && now[VIEW_CAMERA])
        followed = view_actor(out, view_field(m.before, VIEW_CAMERA)); // Not in sight yet.
    out->focus = followed ? followed->at : (point){now[VIEW_FOCUS_X], now[VIEW_FOCUS_Y]};
    return true;
}

const actor_view *view_actor(const view *v, int32_t id) {
    for (int i = 0; i < v->actor_count; i++)
        if (v->actors[i].id == id) return &v->actors[i];
    return NULL;
}

bool view_can_aim(const actor_view *a, aim how) {
    bool is_foe = a->flags & ACTOR_IS_FOE;
    bool wants_foe = aim_is_at_foes(how);
    bool is_fallen = a->flags & ACTOR_IS_FALLEN;
    return how != AIM_NOTHING && a->flags & ACTOR_IS_FIGHTING && is_foe == wants_foe &&
           is_fallen == (how == AIM_FALLEN_ALLY);
}
