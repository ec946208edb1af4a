// arena_test.c: the table messages, as ARENA.md spells them.
#include "protocol/game/arena.h"
#include "tests/support/check.h"

static bool decode(bytes encoded, arena_message *m) {
    unpacker *u = unpacker_create();
    bool ok = arena_decode(u, encoded, m);
    unpacker_destroy(u);
    return ok;
}

static void assert_survives(const arena_message *m) {
    uint8_t space[ARENA_ENCODED_BYTES];
    arena_message back;
    assert_true(decode(arena_encode(m, space), &back));
    assert_memory_equal(&back, m, sizeof back);
}

static void write_longest_name(char name[NAME_BYTES]) {
    for (int i = 0; i < NAME_MAX_CHARS; i++) memcpy(name + 4 * i, "\xf0\x9f\x92\xa7", 5);
}

TEST(the_largest_messages_fit_and_come_back_the_same) {
    arena_message m;
    memset(&m, 0, sizeof m);
    m.type = ARENA_MOVES;
    for (move_list *list = m.moves.seats; list < m.moves.seats + TABLE_SEATS; list++)
        while (list->count < ARENA_MAX_MOVES) list->all[list->count++] = INT32_MAX;
    assert_survives(&m);

    memset(&m, 0, sizeof m);
    m.type = ARENA_TABLE;
    m.table.number = m.table.matches = m.table.seed = INT32_MAX;
    m.table.colours = m.table.dealt_colours = 5;
    for (sitter *s = m.table.seats; s < m.table.seats + TABLE_SEATS; s++) {
        s->kind = SITTER_PERSON;
        s->wins = ARENA_MAX_WINS;
        write_longest_name(s->name);
    }
    while (m.table.watcher_count < TABLE_MAX_WATCHERS) write_longest_name(m.table.watchers[m.table.watcher_count++]);
    assert_survives(&m);
}

TEST(presses_are_written_as_the_specification_shows) {
    uint8_t space[ARENA_ENCODED_BYTES];

    bytes encoded = arena_encode(&(arena_message){ARENA_PRESSES, .presses = {1, 30, {2, {128, 65}}}}, space);

    bytes expected = LITERAL("\x94\xcc\xa1\x01\x1e\x92\xcc\x80\x41");
    assert_int_equal(encoded.size, expected.size);
    assert_memory_equal(encoded.data, expected.data, expected.size);
}

TEST(later_types_and_fields_are_skipped_and_missing_ones_are_malformed) {
    arena_message m;
    assert_true(decode(LITERAL("\x92\xcc\xff\xa1x"), &m));
    assert_int_equal(m.type, ARENA_UNKNOWN);
    assert_true(decode(LITERAL("\x94\xcc\xa0\x05\x01\xa1x"), &m));
    assert_int_equal(m.wish.kind, WISH_READY);

    assert_false(decode(LITERAL("\x92\xcc\xa0\x05"), &m));
    assert_false(decode(LITERAL("\x93\xcc\x83\x08\x90"), &m));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_messages_fit_and_come_back_the_same),
        cmocka_unit_test(presses_are_written_as_the_specification_shows),
        cmocka_unit_test(later_types_and_fields_are_skipped_and_missing_ones_are_malformed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
