// message_test.c: messages and input frames on the wire.
#include "protocol/game/message.h"

#include "protocol/game/input.h"
#include "protocol/game/manifest.h"
#include "shared/base/dice.h"
#include "tests/support/check.h"

static bool decode(bytes encoded, message *m) {
    unpacker *u = unpacker_create();
    bool ok = message_decode(u, encoded, m);
    unpacker_destroy(u);
    return ok;
}

static bool survives(const message *m, message *back) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    return decode(message_encode(m, space), back);
}

#define FILL(array) (memset((array), 'x', sizeof(array) - 1), (void)0)

TEST(a_command_is_the_bytes_that_the_specification_gives) {
    uint8_t space[MESSAGE_ENCODED_BYTES];
    bytes encoded = message_encode(&(message){.type = MESSAGE_COMMAND, .command = {1, 9, VERB_TECH, 4, 33}}, space);
    assert_int_equal(encoded.size, 7);
    assert_memory_equal(encoded.data, "\x96\x44\x01\x09\x01\x04\x21", 7);
}

TEST(the_largest_messages_fit_and_come_back_whole) {
    message back;
    message m = {.type = MESSAGE_DIALOG,
                 .dialog = {.serial = INT32_MAX, .choice_count = DIALOG_MAX_CHOICES, .words.arg_count = TEXT_MAX_ARGS}};
    FILL(m.dialog.speaker);
    FILL(m.dialog.words.id);
    for (int i = 0; i < DIALOG_MAX_CHOICES; i++) FILL(m.dialog.choices[i]);
    for (int i = 0; i < TEXT_MAX_ARGS; i++) {
        m.dialog.words.args[i].kind = i % 2 ? TEXT_LITERAL : TEXT_MESSAGE;
        FILL(m.dialog.words.args[i].words);
    }
    assert_true(survives(&m, &back));
    assert_memory_equal(&m.dialog.words, &back.dialog.words, sizeof(text));
    assert_memory_equal(m.dialog.choices, back.dialog.choices, sizeof m.dialog.choices);

    m = (message){.type = MESSAGE_BAG, .bag.count = BAG_MAX_STACKS};
    for (int i = 0; i < BAG_MAX_STACKS; i++)
        m.bag.stacks[i] = (bag_stack){CATALOG_MAX_ENTRIES - 1 - i, STACK_MAX_ITEMS};
    assert_true(survives(&m, &back));
    assert_memory_equal(&m.bag, &back.bag, sizeof m.bag);
}

TEST(the_largest_slots_and_shop_fit) {
    message back;
    message m = {.type = MESSAGE_SLOTS, .slots.play_seconds = INT32_MAX};
    for (slot_entry *slot = m.slots.all; slot < m.slots.all + ALL_SLOTS; slot++) {
        *slot = (slot_entry){true, .level = STAT_MAX, .gold = GOLD_MAX, .play_seconds = INT32_MAX,
                             .hero_count = PARTY_SEATS};
        FILL(slot->place);
        for (saved_hero *hero = slot->heroes; hero < slot->heroes + PARTY_SEATS; hero++) {
            FILL(hero->name);
            FILL(hero->sprite);
            hero->level = STAT_MAX;
        }
    }
    assert_true(survives(&m, &back));
    assert_string_equal(back.slots.all[SAVE_SLOTS].heroes[3].name, m.slots.all[0].heroes[0].name);

    m = (message){.type = MESSAGE_COUNTER, .counter = {COUNTER_SHOP, .count = COUNTER_MAX_WARES}};
    for (int i = 0; i < COUNTER_MAX_WARES; i++) m.counter.wares[i] = CATALOG_MAX_ENTRIES - 1 - i;
    assert_true(survives(&m, &back));
    assert_memory_equal(m.counter.wares, back.counter.wares, sizeof m.counter.wares);
}

TEST(a_message_without_the_fields_that_were_added_later_is_still_read) {
    message m;
    assert_true(decode(LITERAL("\x93\x45\x01\x21"), &m));
    assert_true(m.type == MESSAGE_POINT && m.point.target == 33 && !m.point.in_submenu);
    assert_true(decode(LITERAL("\x94\x05\xa1T\xa0\x03"), &m));
    assert_true(m.type == MESSAGE_ITEM && m.move.aim == AIM_ALLY && m.move.figures.class == ITEM_VALUABLE);
}

TEST(later_messages_and_trailing_fields_are_skipped) {
    message m;
    assert_true(decode(LITERAL("\x92\x30\xa2hi"), &m));
    assert_int_equal(m.type, MESSAGE_TYPES);
    assert_true(decode(LITERAL("\x92\xcd\x10\x00\x90"), &m));
    assert_int_equal(m.type, MESSAGE_TYPES);
    assert_true(decode(LITERAL("\x94\x43\x05\x01\x91\xc0"), &m));
    assert_true(m.type == MESSAGE_ANSWER && m.answer.serial == 5 && m.answer.choice == 1);
}

TEST(names_and_chat_are_held_to_their_limits_in_characters) {
    message back;
    message m = {.type = MESSAGE_CHAT};
    for (int i = 0; i < CHAT_MAX_CHARS; i++) memcpy(m.chat.line + 3 * i, "時", sizeof "時");
    assert_true(survives(&m, &back));
    m.chat.line[3 * CHAT_MAX_CHARS] = '!';
    assert_false(survives(&m, &back));
    assert_false(survives(&(message){.type = MESSAGE_CHAT, .chat.line = "\x1b[2J"}, &back));
    assert_false(survives(&(message){.type = MESSAGE_CHAT}, &back));

    assert_true(survives(&(message){.type = MESSAGE_JOIN, .join.name = "Sixteen letters!"}, &back));
    assert_false(survives(&(message){.type = MESSAGE_JOIN, .join.name = "Seventeen letters"}, &back));
    assert_false(survives(&(message){.type = MESSAGE_JOIN, .join = {"Ada", "two\nlines"}}, &back));
    assert_false(survives(&(message){.type = MESSAGE_JOIN}, &back));
}

TEST(no_path_of_the_servers_choosing_leaves_the_adventure) {
    const char *const bad[] = {"",      "/etc/passwd", "../key",  "maps/../../key", "maps//a",
                               "maps/", "C:key",       "maps\\a", ".hidden"};
    message back;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        message m = {.type = MESSAGE_FILE};
        TEXT_COPY(m.file.name, bad[i]);
        assert_false(survives(&m, &back));
    }
    assert_true(manifest_name_is_safe("art/tiles/forêt d'été.tsx"));
    assert_false(survives(&(message){.type = MESSAGE_CUE, .cue.name = "../boom"}, &back));
}

TEST(any_input_frame_fits_and_comes_back_the_same) {
    dice d = {2};
    unpacker *u = unpacker_create();
    for (int round = 0; round < 500; round++) {
        input_frame sent = {dice_below(&d, INT32_MAX), dice_below(&d, INT32_MAX), dice_below(&d, CLOCK_MAX_STEPS),
                            dice_between(&d, 1, INPUT_MAX_RUNS)};
        for (int i = 0; i < sent.run_count; i++)
            sent.runs[i] = (input_run){dice_below(&d, BUTTONS_ALL + 1), dice_between(&d, 1, INPUT_MAX_RUN_STEPS)};
        uint8_t space[FRAME_MAX_BYTES];
        writer out = writer_over(space, sizeof space);
        input_encode(&out, &sent);
        reader in = reader_open(u, writer_bytes(&out));
        input_frame back = {0};
        assert_true(input_decode(&in, &back));
        assert_memory_equal(&sent, &back, sizeof sent);
    }
    unpacker_destroy(u);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_the_bytes_that_the_specification_gives),
        cmocka_unit_test(the_largest_messages_fit_and_come_back_whole),
        cmocka_unit_test(the_largest_slots_and_shop_fit),
        cmocka_unit_test(a_message_without_the_fields_that_were_added_later_is_still_read),
        cmocka_unit_test(later_messages_and_trailing_fields_are_skipped),
        cmocka_unit_test(names_and_chat_are_held_to_their_limits_in_characters),
        cmocka_unit_test(no_path_of_the_servers_choosing_leaves_the_adventure),
        cmocka_unit_test(any_input_frame_fits_and_comes_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
