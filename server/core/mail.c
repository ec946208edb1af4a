// mail.c: datagrams, kept compactly.
#include "server/core/mail.h"

#include "shared/base/memory.h"

mailbox mailbox_make(void) { return (mailbox){memory_alloc(MAILBOX_LETTERS, sizeof(letter))}; }

void mailbox_free(mailbox *m) {
    free(m->letters);
    *m = (mailbox){0};
}

bool mailbox_post(mailbox *m, uint64_t now_ms, const datagram *d) {
    if (m->count == MAILBOX_LETTERS || d->size > LETTER_MAX_BYTES) return false;
    letter *l = &m->letters[m->count++];
    l->came_ms = now_ms;
    l->from = d->peer;
    l->size = (uint16_t)d->size;
    memcpy(l->data, d->data, d->size);
    return true;
}

void letter_open(const letter *l, datagram *out) {
    out->peer = l->from;
    out->size = l->size;
    memcpy(out->data, l->data, l->size);
}
