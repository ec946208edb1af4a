// realm.c: a server's life in its realm: renewing its term, polling for news, pausing when in doubt, and leaving.
#include "server/core/realm_parts.h"

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum {
    CLOCK_MARGIN_MS = 500, // The store's clock may run a little faster than ours.
    LATE_MS = REALM_RENEW_MS + 1500,
    HURRIED_POLL_MS = 50, // While players wait for one.
    OUTAGE_MS = 2000,     // A gap between polls that may have kept other servers from renewing.
    GRACE_MS = 6000,      // After one, another server may first spend 3 s on a dead connection, and rest for 1 s.
    GIVE_UP_MS = 30000,
    LINGER_MS = 2000, // For players to hear where they should go.
    CARD_BYTES = 64,
};

void realm_request(const server *s, store_job job) {
    job.holder = s->realm->number;
    s->desc.out.store(s->desc.out.context, &job);
}

static void poll_store(server *s) {
    realm *r = s->realm;
    r->is_polling = true;
    r->wants_poll = false;
    r->poll_sent_ms = s->now_ms;
    r->polls++;
    realm_request(s, (store_job){.operation = STORE_POLL, .cursor = r->polls == r->refresh_poll ? 0 : r->cursor});
}

void realm_begin(server *s) {
    realm *r = s->realm = memory_alloc(1, sizeof *r);
    entropy_fill(&s->entropy, &r->number, sizeof r->number);
    r->number = (r->number & INT64_MAX) | 1;
    memcpy(r->join_secret, s->desc.join_secret, JOIN_SECRET_BYTES);
    s->safe_until_ms = 0;
    poll_store(s);
}

static void free_all(lookup *list) {
    for (int i = 0; i < list->count; i++) free(list->all[i].value);
    lookup_free(list);
}

void realm_destroy(realm *r) {
    if (!r) return;
    free_all(&r->leases);
    free_all(&r->foreign_leases);
    free(r->siblings);
    free(r->rivals);
    free(r);
}

static void renew(server *s, int32_t term_ms) {
    realm *r = s->realm;
    uint8_t space[CARD_BYTES];
    r->is_renewing = true;
    r->renewal_sent_ms = s->now_ms;
    r->renewals++;
    bytes card = directory_write_card(s, writer_over(space, sizeof space));
    realm_request(s, (store_job){.operation = STORE_RENEW, .kind = STORED_SERVER, .body = card, .term_ms = term_ms});
}

static void take_renewal(server *s, const store_job *answer) {
    realm *r = s->realm;
    r->is_renewing = false;
    r->renewal_due_ms = r->renewal_sent_ms + (answer->failure ? REALM_POLL_MS : REALM_RENEW_MS);
    if (answer->failure) return;
    r->renewed_ms = r->renewal_sent_ms;
    r->wants_poll = true;
}

// A renewal counts only once a poll has followed it: leases may have been taken while the term had run out.
static void take_poll(server *s, const store_job *answer) {
    realm *r = s->realm;
    if (answer->failure && !r->poll_failed)
        server_log(s, LOG_WARNING, "the realm's database does not answer: %s", answer->failure);
    r->is_polling = false;
    r->poll_failed = answer->failure;
    if (r->polls == r->refresh_poll) orders_end(s, answer->failure);
    if (!answer->failure) {
        if (s->now_ms >= r->polled_ms + OUTAGE_MS) r->take_over_ms = s->now_ms + GRACE_MS;
        r->cursor = answer->cursor;
        r->last_good_poll = r->polls;
        r->polled_ms = s->now_ms;
        if (r->renewed_ms && !r->is_leaving) s->safe_until_ms = r->renewed_ms + REALM_TERM_MS - CLOCK_MARGIN_MS;
        s->ready = true;
        directory_end_poll(s);
    }
    routing_review(s);
}

static void take_new_invite(server *s, const char *failure) {
    if (!failure) directory_take_invite(s, (bytes){s->realm->new_salt, SALT_BYTES});
    orders_end(s, failure);
}

void realm_store_done(server *s, const store_job *answer) {
    if (answer->operation == STORE_POLL)
        take_poll(s, answer);
    else if (answer->operation == STORE_RENEW)
        take_renewal(s, answer);
    else if (answer->operation == STORE_FOUND)
        directory_take(s, answer);
    else if (answer->kind == STORED_CAMPAIGN)
        leases_take_answer(s, answer);
    else if (answer->kind == STORED_INVITE)
        take_new_invite(s, answer->failure);
    else
        admission_store_done(s, answer);
}

void realm_renew_invite(server *s) {
    entropy_fill(&s->entropy, s->realm->new_salt, SALT_BYTES);
    realm_request(s, (store_job){STORE_SAVE, STORED_INVITE, "invite", 1, {s->realm->new_salt, SALT_BYTES}});
}

void realm_refresh(server *s) {
    s->realm->refresh_poll = s->realm->polls + 1;
    s->realm->wants_poll = true;
}

static touch touch_now(const server *s) {
    if (!server_may_play(s)) return TOUCH_LOST;
    return s->now_ms < s->safe_until_ms + CLOCK_MARGIN_MS - REALM_TERM_MS + LATE_MS ? TOUCH_GOOD : TOUCH_LATE;
}

static void tell_party(campaign *c, touch before, touch now) {
    if (before == TOUCH_GOOD) party_notify(c->party, NOTICE_TROUBLE, text_of(SAVING_IS_DELAYED));
    if (now == TOUCH_GOOD) c->retry_ms = 0;
    if (now == TOUCH_GOOD && !c->party->wants_save && !c->saving) // Otherwise "Saved" will say so.
        party_notify(c->party, NOTICE_NEWS, text_of(MESSAGE_ID("The server can save again.")));
    for (int i = 0; i < PARTY_MAX_MEMBERS; i++)
        if (c->party->present[i])
            routing_tell((peer *)c->party->present[i], now == TOUCH_LOST ? WAIT_STORE : WAIT_OVER);
}

static void follow_touch(server *s) {
    realm *r = s->realm;
    touch before = r->touch;
    r->touch = touch_now(s);
    if (r->touch == before) return;
    if (r->touch == TOUCH_LOST) server_log(s, LOG_WARNING, "the leases could not be renewed in time: play is paused");
    if (before == TOUCH_LOST) server_log(s, LOG_INFO, "the leases are renewed: play goes on");
    r->give_up_ms = s->now_ms + GIVE_UP_MS;
    for (const campaign_list *list = s->slices; list < s->slices + SLICES; list++)
        for (int i = 0; i < list->count; i++) tell_party(list->all[i], before, r->touch);
}

// It may be this server alone that is cut off. If it is not, they are sent back once the store is.
static void let_players_try_elsewhere(server *s) {
    s->realm->give_up_ms = s->now_ms + GIVE_UP_MS;
    for (int i = s->peers.count - 1; i >= 0 && s->realm->sibling_count > 1; i--) {
        peer *who = s->peers.all[i].value;
        if (who->traveller->can_move && who->traveller->told == WAIT_STORE) peer_drop(s, who, CLOSE_STOPPING);
    }
}

static void do_chores(server *s) {
    s->realm->chores_due_ms = s->now_ms + REALM_POLL_MS;
    leases_tend(s);
    directory_settle_rivals(s);
    routing_review(s);
    if (s->realm->touch == TOUCH_LOST && s->now_ms >= s->realm->give_up_ms) let_players_try_elsewhere(s);
}

static void go_on_leaving(server *s) {
    realm *r = s->realm;
    leases_give_up(s);
    routing_evict_lobby(s);
    if (r->leases.count > 0 || r->is_renewing || r->has_retired) return;
    r->has_retired = true;
    r->leave_by_ms = s->now_ms + LINGER_MS;
    renew(s, 0);
}

uint64_t realm_advance(server *s) {
    realm *r = s->realm;
    if (!s->ready) return NEVER;
    if (r->is_leaving)
        go_on_leaving(s);
    else if (s->safe_until_ms)
        follow_touch(s);
    if (s->now_ms >= r->chores_due_ms) do_chores(s);
    if (r->has_new_requests) routing_review(s);
    if (!r->is_renewing && !r->has_retired && s->now_ms >= r->renewal_due_ms) renew(s, REALM_TERM_MS);
    uint64_t poll_ms = r->poll_sent_ms + (r->wants_poll && !r->poll_failed ? HURRIED_POLL_MS : REALM_POLL_MS);
    if (!r->is_polling && s->now_ms >= poll_ms) poll_store(s);
    uint64_t due_ms = sooner(r->chores_due_ms, r->is_polling ? NEVER : poll_ms);
    return r->is_renewing || r->has_retired ? due_ms : sooner(due_ms, r->renewal_due_ms);
}

bool server_is_in_touch(const server *s) { return server_may_play(s); }

void server_hand_over(server *s) {
    realm *r = s->realm;
    if (!r || r->is_leaving) return;
    r->is_leaving = true;
    r->leave_by_ms = s->now_ms + REALM_HAND_OVER_MS;
    for (int i = 0; i < s->campaigns.count; i++) peers_deliver(s, &campaign_at(s, i)->mail);
    s->safe_until_ms = 0;
    if (!r->is_renewing) renew(s, REALM_TERM_MS); // So that the others send nobody here.
    for (const campaign_list *list = s->slices; list < s->slices + SLICES; list++)
        for (int i = 0; i < list->count; i++) routing_evict(s, list->all[i]);
    go_on_leaving(s);
}

bool server_is_handing_over(const server *s) {
    const realm *r = s->realm;
    if (!r || !r->is_leaving || s->now_ms >= r->leave_by_ms) return false;
    return !r->has_retired || r->is_renewing || s->peers.count > 0;
}

void server_join_secret(const server *s, uint8_t out[JOIN_SECRET_BYTES]) {
    memcpy(out, s->realm ? s->realm->join_secret : s->desc.join_secret, JOIN_SECRET_BYTES);
}
