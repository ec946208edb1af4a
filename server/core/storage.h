// storage.h: what the core asks of whatever keeps its records, and the answers. A record is opaque bytes under a kind
// and an id. Requests are carried out in order, and each is answered in order, later, through server_store_done.
//
// The servers of a realm share one store, which also keeps:
//
// - A row for each server: its number, a body, and when its term ends by the store's own clock. A server is *live*
//   until then. All its leases last as long as it does, so one write renews them all.
// - A lease for each campaign's id that was ever claimed: `holder`, `fence` and `present`. It outlasts the record.
// - Which ids have *news*, and since when. Every write is news but a campaign's save that says it is not.
//
// A request that failed may still have been carried out, even after later ones: its answer may be what was lost.
#pragma once

#include "shared/base/bytes.h"
#include "shared/base/text.h"

enum { STORE_ID_BYTES = FOLDED_NAME_BYTES, STORE_MAX_BODY_BYTES = 16 << 20 };

// The numbers are on disk.
typedef enum {
    STORED_CAMPAIGN,
    STORED_PLAYER,
    STORED_BAN,
    STORED_ALLOWED,
    STORED_INVITE, // What a realm's join secret is made from, once it has been renewed.
    STORED_SERVER, // No record: a server's row, as a poll finds it.
} stored_kind;

typedef enum {
    STORE_LIST, // Answered by a STORE_FOUND for every record, then by a STORE_LIST.
    STORE_LOAD,

    // Without a `holder`, it creates revision 1 or replaces the revision just below its own. With one, a campaign's is
    // *fenced*, and replaces any lower revision or none; any other kind's replaces whatever is there.
    STORE_SAVE,
    STORE_FOUND,

    // Whatever its revision. As durable as a save, and fine if there is no such record. With a `holder`, a campaign's
    // is fenced, and leaves the lease as it is.
    STORE_DELETE,

    // The rest are a realm's. A fenced write fails unless the lease has the request's `holder` and `fence`, live or
    // not, and no claim can come between that check and the commit.
    STORE_MARK,    // Fenced. Sets the lease's `present`.
    STORE_RELEASE, // Fenced. Sets the lease's `holder` and `present` to 0.

    // Gives the lease of `id` to `holder`, with the next fence and nobody present, unless another server holds it and
    // is live. There need be no record. The answer is the entry as it then stands, so a refusal is no failure. A claim
    // that finds the holder's term over commits before that server's next renewal does, or not at all.
    STORE_CLAIM,

    // Adds or replaces the row of `holder`: `body`, and a term that ends `term_ms` from now. 0 ends it at once.
    STORE_RENEW,

    // Answered by a STORE_FOUND for each live server (STORED_SERVER, `holder`, `body`, and the `term_ms` that are
    // left), and one with the *entry* of each id that has had news since `cursor`; then by a STORE_POLL with the next
    // cursor. An entry is the record, or revision 0 if there is none now, with its lease if it has one. Cursor 0 finds
    // every entry. No news committed before the poll began is missed; an entry may come again without any.
    STORE_POLL,
} store_operation;

// A request, or its answer, which repeats the request's fields unless the operation says otherwise. The body and the
// failure are borrowed for the call.
typedef struct {
    store_operation operation;
    stored_kind kind;
    char id[STORE_ID_BYTES];
    int64_t revision;
    bytes body;          // Of a save's or a renewal's request, and of what is loaded, found or claimed.
    const char *failure; // Of an answer: the cause, or NULL. A save succeeds only once it would survive a power cut.

    // All 0 outside a realm.
    int64_t holder;  // A server's number: positive, and new at each start.
    int64_t fence;   // Rises with each claim of that id, from 1.
    int32_t present; // The members who are playing, a bit each.
    int32_t term_ms;
    int64_t cursor;
    bool is_quiet; // This save is no news.
} store_job;
