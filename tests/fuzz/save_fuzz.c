// save_fuzz.c: any record either is refused, or opens as a party that can be played and saved again.
#include "server/campaign/changes.h"
#include "server/campaign/save.h"
#include "server/party/play.h"
#include "server/rooms/rooms.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fixed_adventure.h"

void fuzz_seeds(seed_sink *sink) {
    const adventure *a = fixed_adventure();
    saved_game game = {.roll.name = "Crew", .progress = progress_begin(a, &(dice){0})};
    TEXT_COPY(APPEND(game.roll.members, game.roll.member_count)->name, "Ada");
    progress_copy(&game.slots.all[1], &game.progress);
    for (int i = 0; i < a->rule_count; i++) changes_apply(&a->rules[i].results, a, &game.progress);
    *progress_object(&game.progress, "lamp") =
        (object_state){"lamp", OBJECT_LIT, OBJECT_DROPPED, "village", a->starts[0].stance.at};
    buffer body = {0};
    save_encode(a, &game.roll, &game.progress, &game.slots, &body);
    fuzz_seed(sink, buffer_bytes(&body));
    buffer_free(&body);
    saved_game_free(&game);
}

static bool open_record(bytes body, saved_game *game) {
    unpacker *u = unpacker_create();
    error err;
    bool opened = save_decode(u, body, fixed_adventure(), game, &err) == SAVE_OK;
    unpacker_destroy(u);
    return opened;
}

void fuzz_one(bytes input) {
    saved_game game;
    if (!open_record(input, &game)) return;
    party *played = party_create(&(party_desc){fixed_adventure(), &game.roll, NULL, game.progress, game.slots});
    rooms_settle(played);
    buffer again = {0};
    save_encode(fixed_adventure(), &game.roll, party_progress_to_save(played), &played->slots, &again);
    party_destroy(played);
    roll_free(&game.roll);
    REQUIRE(open_record(buffer_bytes(&again), &game));
    buffer_free(&again);
    saved_game_free(&game);
}
