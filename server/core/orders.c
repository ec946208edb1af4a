// orders.c: carries out the host's orders.
#include "server/core/world.h"

#include "server/party/play.h"
#include "server/party/seating.h"

static void sight_list(const lookup *list, seen_as as, void (*take)(void *, const sighting *), void *context) {
    for (int i = 0; i < list->count; i++) {
        const listed_key *who = list->all[i].value;
        take(context, &(sighting){as, &who->key, who->name, ""});
    }
}

void server_each_sighting(const server *s, void (*take)(void *context, const sighting *seen), void *context) {
    for (int i = 0; i < s->peers.count; i++) {
        const peer *who = s->peers.all[i].value;
        const player *p = &who->player;
        take(context, &(sighting){SEEN_ONLINE, &p->key, p->name, p->party ? p->party->roll->name : "", &who->from});
    }
    for (int i = 0; i < s->campaigns.count; i++) {
        const campaign *c = campaign_at(s, i);
        int32_t elsewhere = c->party ? 0 : campaign_present(s, c);
        for (int m = 0; m < c->roll.member_count; m++) {
            sighting seen = {SEEN_MEMBER, &c->roll.members[m].key, c->roll.members[m].name, c->roll.name};
            take(context, &seen);
            if (elsewhere >> m & 1)
                take(context, &(sighting){SEEN_ONLINE, seen.key, seen.name, seen.party, .server = realm_holder(s, c)});
        }
    }
    sight_list(&s->admission.banned, SEEN_BANNED, take, context);
    sight_list(&s->admission.allowed, SEEN_ALLOWED, take, context);
    for (int i = 0; i < s->admission.turned_away_count; i++)
        take(context, &(sighting){SEEN_TURNED_AWAY, &s->admission.turned_away[i], "", ""});
}

bool server_party_name(const server *s, const char *typed, char out[NAME_BYTES]) {
    const campaign *c = text_is_name(typed) ? campaign_named(s, typed) : NULL;
    if (c) text_copy(out, NAME_BYTES, campaign_name(c));
    return c;
}

bool server_is_allow_list_only(const server *s) { return s->desc.allow_list_only; }

int server_say(server *s, const char *chat_line) {
    message m = {.type = MESSAGE_HEARD, .chat = {.from = MESSAGE_ID("Host"), .is_host = true}};
    TEXT_COPY(m.chat.line, chat_line);
    int hearers = 0;
    for (int i = 0; i < s->peers.count; i++) {
        peer *who = s->peers.all[i].value;
        if (!who->player.party) continue;
        player_send(&who->player, &m);
        hearers++;
    }
    return hearers;
}

void server_change_join_secret(server *s, const uint8_t secret[JOIN_SECRET_BYTES]) {
    gate_change_join_secret(s->gate, secret);
}

void orders_end(server *s, const char *failure) {
    s->errand.state = failure ? ORDER_FAILED : ORDER_DONE;
    if (failure) error_set(&s->errand.failure, "%s", failure);
}

// Someone who has lost their key has often asked their way back in with the new one, and so holds a second place.
static bool replace_member(server *s, campaign *c, const host_order *order, error *err) {
    int second_place = roll_find(&c->roll, &order->new_key);
    if (second_place == 0)
        return error_set(err, "the new key is the founder of %s, and cannot take another place", c->roll.name);
    if (second_place > 0 && party_is_held(c->party))
        return error_set(err, "%s is in a battle, a scene or a vote: try again after it, or free it", c->roll.name);

    peer *successor = peer_with_key(s, &order->new_key);
    if (successor && successor->campaign == c) peer_drop(s, successor, CLOSE_STOPPING); // It comes back by itself.
    if (second_place > 0) party_forget_member(c->party, second_place);
    int index = roll_find(&c->roll, &order->key);
    if (c->party->present[index]) peer_drop(s, (peer *)c->party->present[index], CLOSE_KICKED);
    c->roll.members[index].key = order->new_key;
    admission_remember(s, &order->new_key);
    return true;
}

// Whatever holds the party lives in the party alone, so one made afresh from its saved progress is free.
static void free_party(server *s, campaign *c, bool to_start) {
    party *stuck = c->party;
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (stuck->present[i]) peer_drop(s, (peer *)stuck->present[i], CLOSE_STOPPING);
    party_desc fresh = {.adventure = stuck->adventure,
                        .roll = stuck->roll,
                        .commons = stuck->commons,
                        .slots = stuck->slots,
                        .log = stuck->log,
                        .seed = dice_bits(&s->dice)};
    stuck->slots = (slots){0};
    progress_copy(&fresh.progress, party_progress_to_save(stuck));
    for (int i = 0; to_start && i < fresh.progress.hero_count; i++) fresh.progress.heroes[i].map[0] = '\0';
    progress_settle(&fresh.progress, fresh.adventure);
    party_destroy(stuck);
    c->party = party_create(&fresh);
}

static campaign *next_to_change(const server *s) {
    const host_order *order = &s->errand.order;
    campaign *named = order->party[0] ? campaign_named(s, order->party) : NULL;
    if (order->kind == ORDER_FREE) return s->errand.changed == 0 ? named : NULL;
    for (int i = 0; i < s->campaigns.count; i++) {
        campaign *c = campaign_at(s, i);
        if ((!order->party[0] || c == named) && roll_find(&c->roll, &order->key) >= 0) return c;
    }
    return NULL;
}

static bool change_campaign(server *s, campaign *c, error *err) {
    errand *e = &s->errand;
    if (c->problem) return error_set(err, "the campaign of %s cannot be opened: %s", campaign_name(c), c->problem);
    if (c->deleting) return error_set(err, "the campaign of %s is being deleted", c->roll.name);
    if (!c->party && realm_holder(s, c))
        return error_set(err, "%s is on another server of the realm, %s: give the order there", c->roll.name,
                         address_text(*realm_holder(s, c)).words);
    if (!server_may_play(s)) return error_set(err, "this server is out of touch with its realm, or leaving it");
    TEXT_COPY(e->awaited, c->id);
    e->awaits_save = c->party;
    if (!c->party) {
        campaign_load(s, c);
        return true;
    }
    if (e->order.kind == ORDER_FREE)
        free_party(s, c, e->order.to_start);
    else if (!replace_member(s, c, &e->order, err))
        return false;
    e->changed++;
    c->party->wants_save = true;
    c->retry_ms = 0;
    campaign_save_if_due(s, c);
    return true;
}

static bool came_through(const errand *e, const campaign *c, error *err) {
    if (!e->awaits_save)
        return c->party || error_set(err, "%s could not be loaded: the log says why", campaign_name(c));
    if (!c->party) return error_set(err, "%s has left this server, perhaps without the change", campaign_name(c));
    return !c->save_failed ||
           error_set(err, "%s is changed, but not saved yet: the log says why, and the server keeps trying",
                     c->roll.name);
}

// One campaign at a time is loaded, changed and saved.
static order_state change_campaigns(server *s) {
    errand *e = &s->errand;
    const campaign *awaited = lookup_find(&s->campaigns, bytes_of_string(e->awaited));
    if (awaited && (awaited->loading || awaited->saving)) return ORDER_UNDER_WAY;
    if (awaited && !came_through(e, awaited, &e->failure)) return ORDER_FAILED;
    campaign *next = next_to_change(s);
    if (next) return change_campaign(s, next, &e->failure) ? ORDER_UNDER_WAY : ORDER_FAILED;
    if (e->changed == 0)
        error_set(&e->failure, "that player is not a member of %s", e->order.party[0] ? e->order.party : "a party");
    return e->changed > 0 ? ORDER_DONE : ORDER_FAILED;
}

static void set_listed(server *s, stored_kind kind, const lookup *list, bool listed) {
    listed_key who = {s->errand.order.key};
    TEXT_COPY(who.name, s->errand.order.name);
    if (admission_lists(list, &who.key) == listed)
        orders_end(s, NULL);
    else
        admission_request(s, listed ? STORE_SAVE : STORE_DELETE, kind, &who);
}

static void explain_absence(void *context, const sighting *seen) {
    errand *e = context;
    if (seen->server && key_equal(seen->key, &e->order.key))
        error_set(&e->failure, "that player is on another server of the realm, %s: give the order there",
                  address_text(*seen->server).words);
}

static void kick(server *s, const public_key *key) {
    peer *who = peer_with_key(s, key);
    if (who) peer_drop(s, who, CLOSE_KICKED);
    orders_end(s, who ? NULL : "that player is not connected");
    if (!who) server_each_sighting(s, explain_absence, &s->errand);
}

static const char *objection(const server *s, const host_order *order) {
    if (order->kind == ORDER_BAN && s->desc.has_owner && key_equal(&s->desc.owner, &order->key))
        return "that player owns this server";
    if (order->kind == ORDER_NEW_INVITE && !s->realm) return "this server is in no realm";
    if (order->kind == ORDER_ALLOW && admission_lists(&s->admission.banned, &order->key))
        return "that key is banned: unban it first";
    if (order->kind == ORDER_REPLACE && admission_lists(&s->admission.banned, &order->new_key))
        return "the new key is banned: unban it first";
    return order->kind == ORDER_REPLACE && key_equal(&order->key, &order->new_key) ? "the two keys are the same" : NULL;
}

void server_give_order(server *s, const host_order *order) {
    s->errand = (errand){.order = *order, .state = ORDER_UNDER_WAY};
    if (objection(s, order))
        orders_end(s, objection(s, order));
    else if (order->kind == ORDER_KICK)
        kick(s, &order->key);
    else if (order->kind == ORDER_BAN || order->kind == ORDER_UNBAN)
        set_listed(s, STORED_BAN, &s->admission.banned, order->kind == ORDER_BAN);
    else if (order->kind == ORDER_ALLOW || order->kind == ORDER_DISALLOW)
        set_listed(s, STORED_ALLOWED, &s->admission.allowed, order->kind == ORDER_ALLOW);
    else if (order->kind == ORDER_NEW_INVITE)
        realm_renew_invite(s);
    else if (order->kind == ORDER_REFRESH && s->realm)
        realm_refresh(s);
    else if (order->kind == ORDER_REFRESH)
        orders_end(s, NULL);
}

order_state server_follow_order(server *s, error *why_not) {
    errand *e = &s->errand;
    bool changes_campaigns = e->order.kind == ORDER_REPLACE || e->order.kind == ORDER_FREE;
    if (e->state == ORDER_UNDER_WAY && changes_campaigns) e->state = change_campaigns(s);
    if (e->state == ORDER_FAILED) *why_not = e->failure;
    return e->state;
}
