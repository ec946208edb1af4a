// realm_routing.c: which server answers a request from the lobby: this one, once it holds the party, or another.
#include "server/core/realm_parts.h"

#include <sodium.h>

#include "shared/base/memory.h"

enum { PLACEMENT_MS = 3000, LOAD_SCALE = 1 << 16, USUAL_PARTY_PLAYERS = 3 };

void realm_greet(server *s, peer *who) {
    who->traveller = memory_alloc(1, sizeof *who->traveller);
    player_send(&who->player, &(message){.type = MESSAGE_REALM, .realm = s->realm->addresses});
}

void traveller_destroy(traveller *t) {
    if (t) free(t->request);
    free(t);
}

void routing_tell(peer *who, wait_reason why) {
    if (who->traveller->told != why) player_send(&who->player, &(message){.type = MESSAGE_WAIT, .wait = why});
    who->traveller->told = why;
}

static void hold_request(server *s, peer *who, const message *request) {
    traveller *t = who->traveller;
    lobby_stop_waiting(s, who);
    free(t->request);
    t->request = memory_copy(request, 1, sizeof *request);
    t->after_poll = s->realm->polls;
}

static void send_on(server *s, peer *who, const sibling *to) {
    server_log(s, LOG_INFO, "\"%s\" is sent on to %s", who->player.name, address_text(to->card.at).words);
    who->traveller->must_move = true;
    player_send(&who->player, &(message){.type = MESSAGE_MOVE, .moved_to = to->card.at});
}

// Every server places players on the same few seconds' old figures, so each reckons that the others do as it does.
static int64_t load_of(const server *s, const sibling *other) {
    int64_t players = other->card.players + (int64_t)other->placed * s->realm->sibling_count;
    return players * LOAD_SCALE / other->card.max_players;
}

static bool takes_players(const server *s, const sibling *other) {
    return other && !other->card.is_overdue &&
           !(other->card.is_this_one ? s->realm->is_leaving : other->card.is_leaving);
}

// NULL if there is nowhere to go. A tie goes to this server, which saves a hop.
static sibling *least_loaded(const server *s) {
    sibling *best = NULL;
    for (int i = 0; i < s->realm->sibling_count; i++) {
        sibling *other = &s->realm->siblings[i];
        if (takes_players(s, other) && (!best || load_of(s, other) < load_of(s, best) + other->card.is_this_one))
            best = other;
    }
    return best;
}

static const sibling *choose_server(server *s, const char *id) {
    realm *r = s->realm;
    sibling *chosen = NULL;
    for (const placement *p = r->placements; p < r->placements + PLACEMENTS_KEPT && id[0]; p++)
        if (s->now_ms < p->until_ms && strcmp(p->id, id) == 0) chosen = sibling_numbered(s, p->server);
    if (!takes_players(s, chosen)) {
        chosen = least_loaded(s);
        if (!chosen) return NULL;
        placement *p = &r->placements[r->next_placement];
        r->next_placement = (r->next_placement + 1) % PLACEMENTS_KEPT;
        *p = (placement){.server = chosen->number, .until_ms = s->now_ms + PLACEMENT_MS};
        TEXT_COPY(p->id, id);
        chosen->placed += id[0] ? USUAL_PARTY_PLAYERS : 1; // Those who follow a party's first do not all pass here.
    }
    return chosen;
}

// The party that a request is about. Its name is empty if the answer needs no party's lease.
typedef struct {
    char name[NAME_BYTES];
    char id[STORE_ID_BYTES];
    const campaign *campaign; // NULL if there is none yet.
} goal;

// A request is looked at after every poll, and one that reconnects names the party too, which saves a search.
static const campaign *invited_to(const server *s, const join_message *request) {
    if (!request->has_code) return NULL;
    const campaign *named = request->party[0] ? campaign_named(s, request->party) : NULL;
    bool is_its_code =
        named && !named->problem && sodium_memcmp(named->roll.code, request->code, PARTY_CODE_BYTES) == 0;
    return is_its_code ? named : campaign_with_code(s, request->code);
}

static goal goal_of(server *s, const peer *who, const message *request) {
    goal g = {0};
    if (request->type == MESSAGE_JOIN) {
        g.campaign = invited_to(s, &request->join);
        TEXT_COPY(g.name, g.campaign ? g.campaign->roll.name : request->join.party);
    } else if (request->type == MESSAGE_IMPORT) {
        copies_name_upload(s, who, g.name);
    } else {
        const campaign *c = campaign_named(s, request->party);
        if (c && (request->type == MESSAGE_DELETE ? listing_may_delete : listing_is_theirs)(s, who, c))
            TEXT_COPY(g.name, request->party);
    }
    if (!g.name[0]) return g;
    text_fold_name(g.name, g.id);
    g.campaign = campaign_with_id(s, g.id);
    return g;
}

// Each of these returns true once the request has been dealt with. The peer may then be gone.

static bool answer_here(server *s, peer *who, const goal *g, const message *request) {
    routing_tell(who, WAIT_OVER);
    bool would_enter = g->name[0] && (request->type == MESSAGE_JOIN || request->type == MESSAGE_IMPORT);
    if (would_enter && s->peers.count - s->lobby_count >= s->desc.max_players)
        listing_deny(s, who, MESSAGE_ID("The server that runs {1} is full. Try again later."), g->name, 0);
    else if (request->type == MESSAGE_IMPORT)
        copies_import_upload(s, who);
    else
        lobby_take(s, who, request);
    return true;
}

static bool keep_waiting(peer *who, wait_reason why) {
    routing_tell(who, why);
    return false;
}

static bool go_to(server *s, peer *who, const goal *g, const sibling *to) {
    const traveller *t = who->traveller;
    if (to && t->can_move && t->hops < REALM_MAX_HOPS) {
        send_on(s, who, to);
        return true;
    }
    if (!to || t->must_move || s->realm->is_leaving) {
        peer_drop(s, who, CLOSE_STOPPING);
        return true;
    }
    text why = text_of(t->can_move ? MESSAGE_ID("The party {1} is at {2}, which could not be reached. Try again.")
                                   : MESSAGE_ID("The party {1} is on another server of this realm, {2}. Update the "
                                                "game, and it will take you there."));
    text_add_literal(&why, g->name);
    text_add_literal(&why, address_text(to->card.at).words);
    routing_tell(who, WAIT_OVER);
    listing_refuse(s, who, why);
    return true;
}

// One who has been sent here stays here, whatever the loads now seem to be.
static bool find_a_holder(server *s, peer *who, const goal *g, const message *request) {
    const traveller *t = who->traveller;
    if (directory_has_lapsed(s, g->id) && s->now_ms < s->realm->take_over_ms) return keep_waiting(who, WAIT_MOVE);
    if (g->campaign && g->campaign->problem) return answer_here(s, who, g, request);
    if (!g->campaign && !lobby_may_found(s, who, g->name)) return true;
    const sibling *to = request->type == MESSAGE_JOIN && t->can_move && t->hops == 0 ? choose_server(s, g->id) : NULL;
    if (to && !to->card.is_this_one) return go_to(s, who, g, to);
    lease_claim(s, g->id);
    return false;
}

static bool direct(server *s, peer *who, const message *request) {
    realm *r = s->realm;
    const traveller *t = who->traveller;
    goal g = goal_of(s, who, request);
    const lease *own = lease_of(s, g.id);
    bool may_stay = !t->must_move && !r->is_leaving;
    if (may_stay && server_may_play(s) && own && own->state == LEASE_HELD) return answer_here(s, who, &g, request);

    bool is_cut_off = r->poll_failed || s->now_ms >= r->polled_ms + REALM_RENEW_MS;
    bool only_looks = request->type == MESSAGE_JOIN && !g.name[0] && !request->join.has_code;
    if (may_stay && only_looks && is_cut_off) return answer_here(s, who, &g, request);
    if (r->last_good_poll <= t->after_poll || is_cut_off) {
        r->wants_poll = true;
        return is_cut_off && keep_waiting(who, WAIT_STORE);
    }
    const sibling *holder = directory_holder(s, g.id);
    if (holder && (!takes_players(s, holder) || request->type == MESSAGE_IMPORT)) return keep_waiting(who, WAIT_MOVE);
    if (holder) return go_to(s, who, &g, holder);
    if (own && (r->is_leaving || own->state == LEASE_CLAIMING)) return false;
    if (!may_stay) return go_to(s, who, &g, choose_server(s, g.id));
    if (!g.name[0]) return answer_here(s, who, &g, request);
    return server_may_play(s) ? find_a_holder(s, who, &g, request) : keep_waiting(who, WAIT_STORE);
}

static void review(server *s, peer *who) {
    message *request = who->traveller->request;
    who->traveller->request = NULL;
    if (direct(s, who, request))
        free(request);
    else
        who->traveller->request = request;
}

void routing_review(server *s) {
    s->realm->has_new_requests = false;
    for (int i = 0; i < s->lobby_count;) {
        int count_before = s->lobby_count;
        if (s->lobby[i]->traveller->request) review(s, s->lobby[i]);
        i += s->lobby_count == count_before;
    }
}

// It is routed in the next advance rather than now, in the middle of its sender's packet.
void realm_route(server *s, peer *who, const message *request) {
    if (request->type == MESSAGE_JOIN) {
        TEXT_COPY(who->player.name, request->join.name);
        who->traveller->can_move = request->join.can_move;
        who->traveller->hops = request->join.hops;
    }
    hold_request(s, who, request);
    s->realm->has_new_requests = true;
}

static void evict(server *s, peer *who, const char *party_name) {
    message request = {.type = MESSAGE_JOIN};
    TEXT_COPY(request.join.party, party_name);
    who->traveller->must_move = true;
    if (who->player.party) who->traveller->hops = 0;
    if (who->player.party) peer_unseat(s, who);
    hold_request(s, who, &request);
    s->realm->has_new_requests = true;
}

// They are all told before any leaves, so that none takes the others' going for news.
void routing_evict(server *s, campaign *c) {
    const char *name = text_is_name(c->roll.name) ? c->roll.name : "";
    for (int i = 0; i < s->lobby_count; i++)
        if (s->lobby[i]->campaign == c) evict(s, s->lobby[i], name);
    for (int i = 0; c->party && i < PARTY_MAX_MEMBERS; i++)
        if (c->party->present[i]) routing_tell((peer *)c->party->present[i], WAIT_MOVE);
    for (int i = 0; c->party && i < PARTY_MAX_MEMBERS; i++)
        if (c->party->present[i]) evict(s, (peer *)c->party->present[i], name);
}

void routing_evict_lobby(server *s) {
    for (int i = 0; i < s->lobby_count; i++) {
        const traveller *t = s->lobby[i]->traveller;
        if (!t->request && !t->must_move && s->lobby[i]->player.name[0]) evict(s, s->lobby[i], "");
    }
}
