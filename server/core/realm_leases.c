// realm_leases.c: this server's leases: claiming one, writing under it, releasing it and losing it.
#include "server/core/realm_parts.h"

#include <assert.h>
#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"

enum { PRESENT_UNKNOWN = -1 };

lease *lease_of(const server *s, const char *id) { return lookup_find(&s->realm->leases, bytes_of_string(id)); }

static lease *lease_at(const server *s, int index) { return s->realm->leases.all[index].value; }

static lease *add_lease(server *s, const char *id) {
    lease *l = memory_alloc(1, sizeof *l);
    TEXT_COPY(l->id, id);
    lookup_add(&s->realm->leases, bytes_of_string(l->id), l);
    return l;
}

static void remove_lease(server *s, lease *l) {
    lookup_remove(&s->realm->leases, bytes_of_string(l->id));
    free(l);
}

static void request(const server *s, const lease *l, store_operation operation) {
    store_job job = {.operation = operation, .kind = STORED_CAMPAIGN, .fence = l->fence, .present = l->present_told};
    TEXT_COPY(job.id, l->id);
    realm_request(s, job);
}

void lease_claim(server *s, const char *id) {
    lease *l = lease_of(s, id);
    if (l && l->state != LEASE_RELEASING) return;
    if (l) remove_lease(s, l);
    request(s, add_lease(s, id), STORE_CLAIM);
}

static void release(const server *s, lease *l) {
    l->state = LEASE_RELEASING;
    l->awaits_answer = true;
    request(s, l, STORE_RELEASE);
}

void realm_note_unloaded(server *s, const campaign *c) { release(s, lease_of(s, c->id)); }

// Of what other servers need to find a party and list it.
static uint64_t digest_of(const roll *r) {
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, crypto_generichash_BYTES_MIN);
    crypto_generichash_update(&state, r->code, PARTY_CODE_BYTES);
    crypto_generichash_update(&state, (const uint8_t *)&r->open, sizeof r->open);
    for (const member *m = r->members; m < END_OF(r->members, r->member_count); m++) {
        crypto_generichash_update(&state, m->key.bytes, KEY_BYTES);
        crypto_generichash_update(&state, (const uint8_t *)m->name, strlen(m->name) + 1);
    }
    uint64_t digest[crypto_generichash_BYTES_MIN / sizeof(uint64_t)];
    crypto_generichash_final(&state, (uint8_t *)digest, sizeof digest);
    return digest[0];
}

// Each try has a higher revision than the last, so it makes no difference whether one that failed was committed.
void realm_request_campaign(server *s, const campaign *c, store_job job) {
    if (job.operation == STORE_LOAD) {
        lease_claim(s, c->id);
        return;
    }
    lease *l = lease_of(s, c->id);
    assert(l && l->state == LEASE_HELD);
    uint64_t digest = job.operation == STORE_SAVE ? digest_of(&c->roll) : 0;
    job.fence = l->fence;
    job.revision = ++l->revision;
    job.is_quiet = digest && digest == l->roll_told;
    l->roll_told = digest;
    realm_request(s, job);
}

static void take_claim(server *s, lease *l, const store_job *answer) {
    campaign *c = campaign_with_id(s, l->id);
    bool is_won = !answer->failure && answer->holder == s->realm->number;
    if (c && c->loading && !is_won)
        server_log(s, LOG_WARNING, "could not load the party \"%s\": %s", c->roll.name,
                   answer->failure ? answer->failure : "another server has just taken it");
    if (c) c->loading = false;
    if (is_won) {
        l->state = LEASE_HELD;
        l->fence = answer->fence;
        l->revision = answer->revision;
        campaign_take_entry(s, answer, true);
    } else {
        remove_lease(s, l);
    }
    if (!answer->failure) directory_take(s, answer);
    if (is_won) routing_review(s); // Those who were refused are seen to after the next poll.
    s->realm->wants_poll |= !is_won;
}

static void take_write(server *s, lease *l, const store_job *answer) {
    if (answer->failure) {
        l->roll_told = 0;
        party *p = campaign_with_id(s, l->id)->party;
        if (p) p->wants_save = true; // A deletion that is said to have failed must not stand.
    }
    campaigns_store_done(s, answer);
}

// An answer about a lease that has since been lost is of no more interest.
void leases_take_answer(server *s, const store_job *answer) {
    lease *l = lease_of(s, answer->id);
    if (!l || (answer->operation != STORE_CLAIM && answer->fence != l->fence)) return;
    if (answer->operation == STORE_CLAIM) {
        take_claim(s, l, answer);
    } else if (answer->operation == STORE_SAVE || answer->operation == STORE_DELETE) {
        take_write(s, l, answer);
    } else if (answer->operation == STORE_RELEASE && !answer->failure) {
        remove_lease(s, l);
        s->realm->wants_poll |= s->realm->is_leaving;
    } else if (answer->operation == STORE_RELEASE || l->state == LEASE_HELD) {
        l->awaits_answer = false;
        if (answer->failure) l->present_told = PRESENT_UNKNOWN;
    }
}

static void lose(server *s, lease *l) {
    campaign *c = l->state == LEASE_HELD ? campaign_with_id(s, l->id) : NULL;
    if (c) {
        server_log(s, LOG_WARNING, "another server has taken over the party \"%s\", from its last save",
                   campaign_name(c));
        routing_evict(s, c);
        campaign_abandon(s, c);
    }
    remove_lease(s, l);
}

bool leases_take_entry(server *s, const store_job *entry) {
    lease *l = lease_of(s, entry->id);
    bool is_ours = entry->holder == s->realm->number;
    if (l && (l->state == LEASE_CLAIMING || (is_ours && entry->fence == l->fence))) return l->state == LEASE_HELD;
    if (l) lose(s, l);
    if (is_ours) { // By a claim whose answer was lost.
        l = add_lease(s, entry->id);
        l->fence = entry->fence;
        release(s, l);
    }
    return false;
}

static void mark(const server *s, lease *l, int32_t present) {
    if (present == l->present_told) return;
    l->present_told = present;
    l->awaits_answer = true;
    request(s, l, STORE_MARK);
}

void leases_tend(server *s) {
    for (int i = 0; i < s->realm->leases.count && !s->realm->poll_failed; i++) {
        lease *l = lease_at(s, i);
        if (l->state == LEASE_CLAIMING || l->awaits_answer) continue;
        const campaign *c = campaign_with_id(s, l->id);
        if (l->state == LEASE_HELD && c && c->party)
            mark(s, l, campaign_present(s, c));
        else
            release(s, l);
    }
}

// The ticks see to the saves.
void leases_give_up(server *s) {
    for (int i = 0; i < s->realm->leases.count; i++) {
        lease *l = lease_at(s, i);
        campaign *c = l->state == LEASE_HELD ? campaign_with_id(s, l->id) : NULL;
        if (!c || !c->party) continue;
        c->retry_ms = sooner(c->retry_ms, s->now_ms + REALM_POLL_MS);
        if (c->party->wants_save || c->saving || c->deleting) continue;
        campaign_abandon(s, c);
        release(s, l);
    }
}
