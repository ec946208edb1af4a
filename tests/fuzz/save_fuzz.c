// save_fuzz.c: any record either is refused, or opens as a party that can be played and saved again.
#include "server/campaign/save.h"
#include "server/party/play.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fixed_adventure.h"

void fuzz_seeds(seed_sink *sink) {
    roll r = {.name = "Crew"};
    TEXT_COPY(APPEND(r.members, r.member_count)->name, "Ada");
    progress p = progress_begin(fixed_adventure());
    progress_set_flag(&p, "dial_touched", 1);
    buffer body = {0};
    save_encode(fixed_adventure(), &r, &p, &body);
    fuzz_seed(sink, buffer_bytes(&body));
    buffer_free(&body);
    progress_free(&p);
    roll_free(&r);
}

static bool open_record(bytes body, roll *r, progress *p) {
    unpacker *u = unpacker_create();
    error err;
    bool opened = save_decode(u, body, fixed_adventure(), r, p, &err) == SAVE_OK;
    unpacker_destroy(u);
    return opened;
}

void fuzz_one(bytes input) {
    roll r = {0};
    progress p = {0};
    if (!open_record(input, &r, &p)) return;
    party *played = party_create(&(party_desc){fixed_adventure(), &r, p});
    buffer again = {0};
    save_encode(fixed_adventure(), &r, party_progress_to_save(played), &again);
    party_destroy(played);
    roll_free(&r);
    p = (progress){0};
    REQUIRE(open_record(buffer_bytes(&again), &r, &p));
    buffer_free(&again);
    progress_free(&p);
    roll_free(&r);
}
