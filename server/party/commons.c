// commons.c: the visitors of public maps.
#include "server/party/commons.h"

#include "server/field/instance.h"
#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { MAX_GUESTS_SEEN = 48 }; // As many as can all move at once within one frame's bytes.

void commons_free(commons *c) {
    free(c->visitors);
    *c = (commons){0};
}

static bool is_stranger(const player *other, const player *to) {
    return other && to->visiting && other->visiting == to->visiting && other->party != to->party;
}

static void introduce(const player *guest, player *to) {
    message m = {.type = MESSAGE_GUEST, .guest.actor = RECORD_FIRST_GUEST + guest->visitor};
    TEXT_COPY(m.guest.name, guest->name);
    player_send(to, &m);
}

void commons_leave(party *p, player *who) {
    if (who->visiting) p->commons->visitors[who->visitor] = NULL;
    who->visiting = NULL;
}

void commons_update(party *p, player *who) {
    const place *here = party_watched(p, who)->where->place;
    if (who->visiting == here) return;
    commons_leave(p, who);
    if (!here->is_public) return;
    commons *c = p->commons;
    who->visiting = here;
    who->visitor = 0;
    while (who->visitor < c->count && c->visitors[who->visitor]) who->visitor++;
    *(who->visitor < c->count ? &c->visitors[who->visitor] : APPEND(c->visitors, c->count)) = who;
    for (int i = 0; i < c->count; i++) {
        if (!is_stranger(c->visitors[i], who)) continue;
        introduce(who, c->visitors[i]);
        introduce(c->visitors[i], who);
    }
}

void commons_send(const party *p, const player *from, const message *m) {
    for (int i = 0; from->visiting && i < p->commons->count; i++)
        if (is_stranger(p->commons->visitors[i], from)) player_send(p->commons->visitors[i], m);
}

bool commons_add_guests(const party *p, const player *viewer, point eye, point sight, snapshot *out) {
    int seen = 0;
    for (int i = 0; viewer->visiting && i < p->commons->count; i++) {
        const player *guest = p->commons->visitors[i];
        if (!is_stranger(guest, viewer) || !guest->seat || guest->seat->where->place != viewer->visiting) continue;
        point at = actor_position(&guest->seat->actor, guest->party->clock);
        if (abs(at.x - eye.x) >= sight.x || abs(at.y - eye.y) >= sight.y) continue;
        if (++seen > MAX_GUESTS_SEEN || out->count == SNAPSHOT_MAX_RECORDS) return false;
        record *shown = snapshot_add(out, RECORD_FIRST_GUEST + i);
        memcpy(shown->field, guest->seat->actor.field, sizeof shown->field);
        int32_t age = guest->party->clock - shown->field[ACTOR_SINCE]; // Each party has its own clock.
        shown->field[ACTOR_SINCE] = shown->field[ACTOR_ACTION] == ACTION_STAND ? 0 : max_int(0, p->clock - age);
    }
    return true;
}
