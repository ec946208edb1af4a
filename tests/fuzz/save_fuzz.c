// save_fuzz.c: any record either is refused, or opens as a party that can be played and saved again. Any player can
// import one, so none is trusted.
#include "protocol/link/session_create.h"
#include "server/battle/battle.h"
#include "server/campaign/changes.h"
#include "server/campaign/save.h"
#include "server/field/instance.h"
#include "server/party/commons.h"
#include "server/party/play.h"
#include "server/party/replicate.h"
#include "server/party/seating.h"
#include "server/rooms/rooms.h"
#include "shared/base/memory.h"
#include "tests/fuzz/fixed_adventure.h"
#include "tests/fuzz/late_game.h"

enum { FORMAT_AT = 1, ROUNDS = 6, TICKS_A_ROUND = 64 };

static void put_among_monsters(progress *p, const adventure *a) {
    int index = 0;
    while (a->places[index].group_count == 0) index++;
    progress_put_heroes(p, a, (destination){index, {a->places[index].groups[0].post}});
}

static void push_to_the_limits(saved_game *game, const adventure *a) {
    progress *p = &game->progress;
    endow(p, a, STAT_MAX);
    p->gold = p->battles_won = GOLD_MAX;
    p->story = p->play_seconds = game->roll.play_seconds = INT32_MAX;
    game->roll.members[0].events_seen = PROGRESS_MAX_STATES;
    for (int i = 0; i < p->flags.count; i++) p->flags.all[i].count = INT32_MAX;
    for (hero_state *h = p->heroes; h < p->heroes + p->hero_count; h++) {
        for (int i = 0; i < ROLLED_CHARACTERISTICS; i++) h->rolled.all[i] = CHARACTERISTIC_MAX;
        for (int i = 0; i < SKILLS; i++) h->trained[i] = SKILL_MAX;
        TEXT_COPY(h->name, "Zed");
        TEXT_COPY(h->ailments[0], a->statuses[0].id);
    }
}

// Bit 0 of the variant gives it a story, bit 1 monsters, and bit 2 the largest numbers.
static saved_game game_numbered(const adventure *a, int variant) {
    saved_game game = {.roll.name = "Crew", .progress = progress_begin(a, &(dice){0})};
    TEXT_COPY(APPEND(game.roll.members, game.roll.member_count)->name, "Ada");
    roll_claim(&game.roll, 0, a->heroes[0].id);
    if (variant & 1) {
        progress_copy(&game.slots.all[1], &game.progress);
        for (int i = 0; i < a->rule_count; i++) changes_apply(&a->rules[i].results, a, &game.progress);
        *progress_object(&game.progress, "lamp") =
            (object_state){"lamp", OBJECT_LIT, OBJECT_DROPPED, "village", a->starts[0].stance.at};
    }
    if (variant & 2) put_among_monsters(&game.progress, a);
    if (variant & 4) push_to_the_limits(&game, a);
    return game;
}

// Formats only add fields, so a record with an older number is one of that format.
void fuzz_seeds(seed_sink *sink) {
    for (int variant = 0; variant < 8; variant++) {
        saved_game game = game_numbered(fixed_adventure(), variant);
        buffer body = {0};
        save_encode(fixed_adventure(), &game.roll, &game.progress, &game.slots, &body);
        REQUIRE(body.data[FORMAT_AT] == SAVE_FORMAT);
        for (; body.data[FORMAT_AT] > 0; body.data[FORMAT_AT]--) fuzz_seed(sink, buffer_bytes(&body));
        buffer_free(&body);
        saved_game_free(&game);
    }
}

static bool open_record(bytes body, saved_game *game) {
    unpacker *u = unpacker_create();
    error err;
    bool opened = save_decode(u, body, fixed_adventure(), game, &err) == SAVE_OK;
    unpacker_destroy(u);
    return opened;
}

static void ask(party *p, player *who, request_kind kind, int32_t argument) {
    party_take_message(p, who, &(message){MESSAGE_REQUEST, .request = {kind, argument}});
}

static void require_readable_sheets(const party *p) {
    unpacker *u = unpacker_create();
    uint8_t space[MESSAGE_ENCODED_BYTES];
    for (int i = 0; i < p->adventure->hero_count; i++) {
        message m = {MESSAGE_SHEET, .sheet = p->sheets[i]};
        REQUIRE(message_decode(u, message_encode(&m, space), &m));
    }
    unpacker_destroy(u);
}

// Its founder comes in, and lets the others fight whatever is there.
static void play(party *p, player *who) {
    snapshot shown = {0};
    ask(p, who, REQUEST_JOURNAL, 0);
    ask(p, who, REQUEST_LIST_SLOTS, 0);
    ask(p, who, REQUEST_AUTO, 1);
    const group_def *group = party_can_act(p, who) ? who->seat->where->place->groups : NULL;
    if (group && instance_call(who->seat->where, group, &p->progress)) battle_begin(p, who->seat, who->member, group);
    for (int round = 0; round < ROUNDS; round++) {
        party_tick(p, TICKS_A_ROUND);
        replicate(p, who, &shown);
        require_readable(&shown);
    }
    require_readable_sheets(p);
    snapshot_free(&shown);
}

static void require_saveable(party *p) {
    buffer again = {0};
    saved_game game;
    save_encode(p->adventure, p->roll, party_progress_to_save(p), &p->slots, &again);
    REQUIRE(open_record(buffer_bytes(&again), &game));
    saved_game_free(&game);
    buffer_free(&again);
}

static void ignore(void *context, const char *line) {
    (void)context;
    (void)line;
}

void fuzz_one(bytes input) {
    saved_game game;
    if (!open_record(input, &game)) return;
    commons streets = {0};
    party *p =
        party_create(&(party_desc){fixed_adventure(), &game.roll, &streets, game.progress, game.slots, {ignore}});
    rooms_settle(p);
    player founder = {session_create(&(session_desc){.id = 1}, 0), game.roll.members[0].key, "Ada"};
    seating_arrive(p, &founder);
    play(p, &founder);
    require_saveable(p);
    ask(p, &founder, REQUEST_LOAD, 1);
    party_tick(p, 1);
    seating_leave(p, &founder, true);
    require_saveable(p);
    session_destroy(founder.session);
    party_destroy(p);
    commons_free(&streets);
    roll_free(&game.roll);
}
