// history.c: a short list of snapshots. Forgotten ones wait past its end, so that their memory serves again.
#include "protocol/game/history.h"

#include "shared/base/memory.h"

static const snapshot empty = {0};

void history_free(history *h) {
    for (int i = 0; i < h->capacity; i++) snapshot_free(&h->all[i]);
    free(h->all);
    *h = (history){0};
}

const snapshot *history_find(const history *h, int32_t sequence) {
    for (int i = 0; i < h->count; i++)
        if (h->all[i].sequence == sequence) return &h->all[i];
    return sequence == 0 ? &empty : NULL;
}

const snapshot *history_newest(const history *h) { return h->count ? &h->all[h->count - 1] : &empty; }

static void forget(history *h, int index) {
    snapshot spare = h->all[index];
    REMOVE_AT(h->all, h->count, index);
    h->all[h->count] = spare;
}

void history_forget_before(history *h, int32_t sequence, int spared) {
    while (h->count > spared && h->all[0].sequence < sequence) forget(h, 0);
}

snapshot *history_push(history *h, int32_t sequence, int32_t base) {
    if (h->count > HISTORY_MAX_SNAPSHOTS) forget(h, h->all[0].sequence == base ? 1 : 0);
    if (h->count == h->capacity) *APPEND(h->all, h->capacity) = empty;
    snapshot *s = &h->all[h->count++];
    s->sequence = sequence;
    s->count = 0;
    return s;
}

bool history_decode(history *h, reader *frame, int spared) {
    int32_t sequence = read_int(frame, 1, INT32_MAX);
    int32_t base = sequence - read_int(frame, 1, sequence);
    if (!reader_ok(frame) || sequence <= history_newest(h)->sequence || !history_find(h, base)) return false;
    snapshot *decoded = history_push(h, sequence, base);
    if (!snapshot_decode(frame, history_find(h, base), decoded)) {
        h->count--;
        return false;
    }
    history_forget_before(h, base, spared);
    return true;
}
