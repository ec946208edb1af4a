// commons.c: the visitors of public maps, and which of them each is shown.
#include "server/party/commons.h"

#include "server/field/instance.h"
#include "server/party/replicate.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    LOOK_TICKS = 5, // Between choices of whom to show. Sight reaches further off screen than anyone runs meanwhile.
    MAX_NEW_GUESTS = 16,        // At one look, so that they fit the frame beside the others.
    LOYALTY_UNITS = PIXELS(48), // A guest gives way only to one who is this much nearer, or a crowd would flicker.
};

typedef struct {
    int index; // Among the visitors.
    int32_t serial;
    int32_t distance;
    bool is_new;
} guest;

struct outlook {
    int visitor; // The viewer's own index.
    int ticks_to_look;
    int count;
    guest guests[MAX_GUESTS_SEEN]; // By rising index.
};

void commons_free(commons *c) {
    free(c->visitors);
    free(c->actors);
    *c = (commons){0};
}

void commons_leave(party *p, player *who) {
    if (who->visiting) p->commons->visitors[who->outlook->visitor] = (stranger){0};
    free(who->outlook);
    who->visiting = NULL;
    who->outlook = NULL;
}

static void arrive(party *p, player *who, const place *here) {
    commons *c = p->commons;
    int index = 0;
    while (index < c->count && c->visitors[index].player) index++;
    if (index == c->count) {
        c->actors = memory_grow(c->actors, c->count, sizeof *c->actors);
        (void)APPEND(c->visitors, c->count);
    }
    c->arrivals = c->arrivals % INT32_MAX + 1;
    c->visitors[index] = (stranger){who, p, .serial = c->arrivals};
    who->visiting = here;
    who->outlook = memory_copy(&(outlook){index}, 1, sizeof(outlook));
}

static void publish(const party *p, const player *who) {
    stranger *v = &p->commons->visitors[who->outlook->visitor];
    v->shown_on = who->seat ? who->visiting : NULL;
    if (!who->seat) return;
    v->at = actor_position(&who->seat->actor, p->clock);
    record *actor = &p->commons->actors[who->outlook->visitor];
    *actor = who->seat->actor;
    actor->field[ACTOR_SINCE] = p->clock - actor->field[ACTOR_SINCE];
}

// Keeps the list nearest first, and drops the furthest when it holds `most`.
static void rank(guest *list, int *count, int most, guest g) {
    if (*count == most && g.distance >= list[most - 1].distance) return;
    int at = *count < most ? (*count)++ : most - 1;
    for (; at > 0 && list[at - 1].distance > g.distance; at--) list[at] = list[at - 1];
    list[at] = g;
}

static int compare_indexes(const void *a, const void *b) {
    return ((const guest *)a)->index - ((const guest *)b)->index;
}

static void introduce(const commons *c, int index, player *to) {
    message m = {.type = MESSAGE_GUEST, .guest.actor = RECORD_FIRST_GUEST + index};
    TEXT_COPY(m.guest.name, c->visitors[index].player->name);
    player_send(to, &m);
}

static void look_around(const party *p, player *who, point eye) {
    const commons *c = p->commons;
    outlook *seen = who->outlook;
    const guest *next_seen = seen->guests;
    outlook chosen = {seen->visitor, LOOK_TICKS};
    guest newcomers[MAX_NEW_GUESTS];
    int newcomer_count = 0;
    for (int i = 0; i < c->count; i++) {
        const stranger *v = &c->visitors[i];
        bool was_seen =
            next_seen < END_OF(seen->guests, seen->count) && next_seen->index == i && next_seen++->serial == v->serial;
        point away = {abs(v->at.x - eye.x), abs(v->at.y - eye.y)};
        if (v->shown_on != who->visiting || v->party == p || away.x >= SIGHT_ACROSS || away.y >= SIGHT_DOWN) continue;
        int32_t distance = max_int(away.x, away.y) + min_int(away.x, away.y) / 2; // Within 12% of the true one.
        if (was_seen)
            rank(chosen.guests, &chosen.count, MAX_GUESTS_SEEN, (guest){i, v->serial, distance - LOYALTY_UNITS});
        else
            rank(newcomers, &newcomer_count, MAX_NEW_GUESTS, (guest){i, v->serial, distance, true});
    }
    for (int i = 0; i < newcomer_count; i++) rank(chosen.guests, &chosen.count, MAX_GUESTS_SEEN, newcomers[i]);
    qsort(chosen.guests, chosen.count, sizeof(guest), compare_indexes);
    for (int i = 0; i < chosen.count; i++)
        if (chosen.guests[i].is_new) introduce(c, chosen.guests[i].index, who);
    *seen = chosen;
}

void commons_update(party *p, player *who) {
    const seat *watched = party_watched(p, who);
    const place *here = watched->where->place;
    if (who->visiting != here) {
        commons_leave(p, who);
        if (!here->is_public) return;
        arrive(p, who, here);
    }
    publish(p, who);
    if (--who->outlook->ticks_to_look <= 0) look_around(p, who, actor_position(&watched->actor, p->clock));
}

void commons_send(const party *p, const player *from, const message *m) {
    for (int i = 0; from->visiting && i < p->commons->count; i++) {
        player *other = p->commons->visitors[i].player;
        if (other && other->visiting == from->visiting && other->party != p) player_send(other, m);
    }
}

void commons_add_guests(const party *p, const player *viewer, snapshot *out) {
    for (int i = 0; viewer->outlook && i < viewer->outlook->count && out->count < SNAPSHOT_MAX_RECORDS; i++) {
        const guest *g = &viewer->outlook->guests[i];
        const stranger *v = &p->commons->visitors[g->index];
        if (v->serial != g->serial || !v->shown_on) continue;
        int32_t *field = snapshot_add(out, RECORD_FIRST_GUEST + g->index)->field;
        memcpy(field, p->commons->actors[g->index].field, sizeof(int32_t[RECORD_FIELDS]));
        field[ACTOR_SINCE] = field[ACTOR_ACTION] == ACTION_STAND ? 0 : max_int(0, p->clock - field[ACTOR_SINCE]);
    }
}
