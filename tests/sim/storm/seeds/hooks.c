// hooks.c: the linker's --wrap sends these calls here first, so the product is watched without a line of it changed.
#include "tests/sim/storm/seeds/storm.h"

#include <sodium.h>

#include "server/battle/fight.h"
#include "server/menus/tasks.h"
#include "server/party/play.h"
#include "tests/support/hook.h"

HOOK(action_begin);
HOOK(crypto_aead_chacha20poly1305_ietf_encrypt);
HOOK(party_create);
HOOK(party_notify);
HOOK(player_send);
HOOK(tasks_take);

static storm *watching; // A hook has no context.

void hooks_attach(storm *s) { watching = s; }

// Every handshake message and every sealed packet, at both ends and over every restart.
int hook_crypto_aead_chacha20poly1305_ietf_encrypt(unsigned char *sealed, unsigned long long *sealed_size,
                                                   const unsigned char *plain, unsigned long long plain_size,
                                                   const unsigned char *associated, unsigned long long associated_size,
                                                   const unsigned char *unused, const unsigned char *nonce,
                                                   const unsigned char *key) {
    uint64_t pair = digest_bytes(digest_bytes(0, key, KEY_BYTES), nonce, crypto_aead_chacha20poly1305_ietf_NPUBBYTES);
    if (!digest_set_add(&watching->nonces, pair)) storm_fail(watching, "nonce: a key and a nonce are used again");
    watching->report.counts[COUNT_NONCES]++;
    return real_crypto_aead_chacha20poly1305_ietf_encrypt(sealed, sealed_size, plain, plain_size, associated,
                                                          associated_size, unused, nonce, key);
}

party *hook_party_create(const party_desc *desc) {
    party *p = real_party_create(desc);
    promises_check_load(watching, p);
    return p;
}

void hook_party_notify(party *p, notice_kind kind, text words) {
    if (kind == NOTICE_SAVED) promises_note(watching, p);
    watching->report.counts[COUNT_FAILED_WRITES] += strcmp(words.id, "Could not save: {1}") == 0;
    real_party_notify(p, kind, words);
}

void hook_player_send(player *p, const message *m) {
    if (m->type == MESSAGE_OUTCOME) watching->outcome = m->outcome;
    real_player_send(p, m);
}

void hook_tasks_take(party *p, player *from, const task_message *task) {
    int32_t gold_before = p->progress.gold;
    real_tasks_take(p, from, task);
    if (watching->is_at_fair) ledger_note_task(watching, p, task, gold_before);
}

void hook_action_begin(party *p, fighter *f) {
    const move *item = f->order.verb == VERB_ITEM ? f->order.move : NULL;
    real_action_begin(p, f);
    if (watching->is_at_fair && item && p->battle->acting == f) ledger_note_use(p, item->id);
}
