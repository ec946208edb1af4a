// board_test.c: pops and scores, published boards, the deal, and boards as text.
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/files.h"
#include "tests/unit/puzzle/boards.h"

static buffer reference_file(const char *name, const char *extension) {
    char relative[PATH_BYTES];
    char path[PATH_BYTES];
    snprintf(relative, sizeof relative, "puzzle/%s.%s", name, extension);
    if (!reference_path(path, relative)) skip();
    buffer content = {0};
    error err;
    if (!file_read(path, RESOLVER_MAX_FILE_BYTES, &content, &err)) fail_msg("%s", err.message);
    return content;
}

static void check_reference_board(const char *name, long steps, long score) {
    buffer written = reference_file(name, "txt");
    board b;
    error err;
    if (!board_parse(buffer_bytes(&written), name, &b, &err)) fail_msg("%s", err.message);
    buffer_free(&written);
    board_chain chain = board_resolve(&b);
    if (chain.steps != steps || chain.score != score)
        fail_msg("%s gives %d %d, not %ld %ld", name, chain.steps, chain.score, steps, score);
}

TEST(every_reference_board_gives_its_published_chain_and_score) {
    buffer table = reference_file("expected", "tsv");
    buffer_append(&table, (bytes){(const uint8_t *)"", 1});
    int boards = 0;
    char *rest = NULL;
    strtok_r((char *)table.data, "\n", &rest); // The header.
    for (char *line; (line = strtok_r(NULL, "\n", &rest)); boards++) {
        const char *name = strsep(&line, "\t");
        long steps = strtol(line, &line, 10);
        check_reference_board(name, steps, strtol(line, NULL, 10));
    }
    buffer_free(&table);
    assert_true(boards >= 22);
}

TEST(five_colours_at_once_multiply_by_24) {
    board b = board_of("RGBYP.\nRGBYP.\nRGBYP.\nRGBYP.");

    board_chain chain = board_resolve(&b);

    assert_int_equal(chain.steps, 1);
    assert_int_equal(chain.score, 10 * 20 * 24);
    assert_true(board_is_empty(&b));
}

TEST(only_garbage_beside_a_pop_goes_with_it) {
    board b = board_of("O.....\nOO..OO\nRRRROO");

    assert_int_equal(board_resolve(&b).score, 40);

    assert_board(&b, ".....O\nO...OO");
}

TEST(the_hidden_row_neither_joins_a_group_nor_loses_garbage_to_one) {
    board b = {0};
    fill_column(&b, 0, 9);
    for (int i = 0; i < 4; i++) board_add(&b, 0, DROP_RED);
    assert_int_equal(board_resolve(&b).steps, 0);

    b = (board){0};
    fill_column(&b, 0, 8);
    for (int i = 0; i < 4; i++) board_add(&b, 0, DROP_RED);
    board_add(&b, 0, DROP_GARBAGE);
    assert_int_equal(board_resolve(&b).steps, 1);
    assert_int_equal(count_of(&b, DROP_GARBAGE), 8 - 1 + 1);
}

TEST(a_deal_has_equal_shares_and_opens_with_three_colours) {
    for (uint32_t seed = 0; seed < 300; seed++) {
        int colours = DEAL_MIN_COLOURS + (int)(seed % 3);
        deal d = deal_shuffled(seed, colours);
        int counts[DROP_KINDS] = {0};
        for (int i = 0; i < DEAL_PAIRS; i++) {
            counts[d.pairs[i].pivot]++;
            counts[d.pairs[i].partner]++;
            if (i == 2) assert_int_equal(counts[DROP_RED] + counts[DROP_GREEN] + counts[DROP_BLUE], 6);
        }
        for (int i = 0; i < colours; i++) assert_in_range(counts[DROP_RED + i], 256 / colours, 255 / colours + 1);
        deal next = deal_shuffled(seed + 3, colours);
        assert_memory_not_equal(&d, &next, sizeof d);
    }
}

TEST(a_board_reads_the_same_however_it_was_saved) {
    board plain = board_of("R.....\nGBYPO.\n");
    assert_int_equal(plain.at[0][1], DROP_RED);
    assert_int_equal(plain.at[4][0], DROP_GARBAGE);

    assert_board(&plain, "\xef\xbb\xbfR.....\r\nGBYPO.\r\n\r\n");
    assert_board(&plain, "\n  r.....\t\rg b y p o .");
}

static void assert_refused(bytes written, const char *words) {
    board b;
    error err;
    assert_false(board_parse(written, "b.txt", &b, &err));
    assert_contains(err.message, words);
}

TEST(a_bad_board_is_refused_by_line) {
    assert_refused(LITERAL("......\nRRX...\n"), "b.txt:2: cell 3 is none of");
    assert_refused(LITERAL("RR\0...\n"), "b.txt:1: cell 3 is none of");
    assert_refused(LITERAL("RRR\n"), "b.txt:1: a row has 6 cells; this has 3");
    assert_refused(LITERAL("RRRGGGB\n"), "b.txt:1: a row has 6 cells; this has more");
    assert_refused(LITERAL(".R....\nR.....\n"), "b.txt:2: cell 2 is empty, under a drop");
    buffer tall = {0};
    for (int i = 0; i <= BOARD_ROWS; i++) buffer_append(&tall, LITERAL("OOOOOO\n"));
    assert_refused(buffer_bytes(&tall), "b.txt:14: a board has at most 13 rows");
    while (tall.size <= BOARD_TEXT_MAX_BYTES) buffer_append(&tall, LITERAL(" "));
    assert_refused(buffer_bytes(&tall), "at most 4096 bytes");
    buffer_free(&tall);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_board_gives_its_published_chain_and_score),
        cmocka_unit_test(five_colours_at_once_multiply_by_24),
        cmocka_unit_test(only_garbage_beside_a_pop_goes_with_it),
        cmocka_unit_test(the_hidden_row_neither_joins_a_group_nor_loses_garbage_to_one),
        cmocka_unit_test(a_deal_has_equal_shares_and_opens_with_three_colours),
        cmocka_unit_test(a_board_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_board_is_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
