// codec_test.c: the msgpack reader and writer, against the public test suite, hostile bytes and each other.
#include <stdlib.h>

#include "protocol/codec/reader.h"
#include "shared/base/dice.h"
#include "shared/base/memory.h"
#include "tests/support/heap.h"
#include "tests/support/reference.h"

static void check_integer(reader *r, const cJSON *entry) {
    const char *digits = cJSON_GetStringValue(cJSON_GetObjectItem(entry, "bignum"));
    bool fits = !digits || digits[0] == '-' || strtoull(digits, NULL, 10) <= INT64_MAX;
    int64_t value = read_long(r, INT64_MIN, INT64_MAX);
    assert_int_equal(reader_ok(r), fits);
    if (fits) assert_true(value == (digits ? strtoll(digits, NULL, 10) : (int64_t)entry->child->valuedouble));
}

// An entry's first member says what the value is.
static void check_value(reader *r, const cJSON *entry) {
    const char *kind = entry->child->string;
    assert_int_equal(read_nil(r), strcmp(kind, "nil") == 0);
    if (strcmp(kind, "number") == 0 || strcmp(kind, "bignum") == 0) check_integer(r, entry);
    if (strcmp(kind, "array") == 0) assert_int_equal(read_array(r).left, cJSON_GetArraySize(entry->child));
    if (strcmp(kind, "string") == 0) {
        char got[64];
        read_string(r, got, sizeof got);
        assert_string_equal(got, entry->child->valuestring);
    }
    if (strcmp(kind, "binary") == 0) {
        hex_bytes expected = reference_hex(entry->child);
        bytes got = read_binary(r);
        assert_int_equal(got.size, expected.size);
        assert_memory_equal(got.data, expected.data, expected.size);
    }
}

// Returns whether it is of a kind that we accept.
static bool check_encoding(unpacker *u, const cJSON *entry, hex_bytes value) {
    bool is_float = value.data[0] == 0xca || value.data[0] == 0xcb;
    bool allowed = !is_float && !cJSON_HasObjectItem(entry, "ext") && !cJSON_HasObjectItem(entry, "timestamp");
    uint8_t array[2 + sizeof value.data] = {0x91};
    memcpy(array + 1, value.data, value.size);
    for (size_t size = 0; size <= value.size + 2; size++) { // Cut short, whole, and with a byte too many.
        reader r = reader_open(u, (bytes){array, size});
        assert_int_equal(reader_ok(&r), allowed && size == value.size + 1);
        if (reader_ok(&r)) check_value(&r, entry);
    }
    return allowed;
}

TEST(the_msgpack_suite_is_read_except_for_floats_extensions_and_timestamps) {
    cJSON *suite = reference_json("msgpack/msgpack-test-suite.json");
    unpacker *u = unpacker_create();
    int counts[2] = {0};
    for (const cJSON *group = suite->child; group; group = group->next)
        for (const cJSON *entry = group->child; entry; entry = entry->next)
            for (const cJSON *hex = cJSON_GetObjectItem(entry, "msgpack")->child; hex; hex = hex->next)
                counts[check_encoding(u, entry, reference_hex(hex))]++;
    assert_true(counts[true] > 150 && counts[false] > 40);
    unpacker_destroy(u);
    cJSON_Delete(suite);
}

TEST(promises_of_huge_values_are_refused_before_any_allocation) {
    heap_watch();
    unpacker *u = unpacker_create();
    uint8_t maps[97] = {0x91};
    for (size_t i = 1; i < sizeof maps; i++) maps[i] = i % 3 == 1 ? 0xde : 0xff;
    const bytes bombs[] = {
        LITERAL("\xdd\xff\xff\xff\xff"),     LITERAL("\x91\xdf\xff\xff\xff\xff"), LITERAL("\xdc\xff\xff"),
        LITERAL("\x91\xc6\xff\xff\xff\xff"), LITERAL("\x91\xdb\xff\xff\xff\xff"), {maps, sizeof maps}};
    size_t before = heap_allocations();
    for (int i = 0; i < COUNT_OF(bombs); i++) assert_true(reader_open(u, bombs[i]).failed);
    assert_int_equal(heap_allocations(), before);
    unpacker_destroy(u);
}

TEST(only_an_array_within_the_depth_limit_opens) {
    unpacker *u = unpacker_create();
    uint8_t nested[CODEC_MAX_DEPTH + 1];
    memset(nested, 0x91, sizeof nested);
    nested[CODEC_MAX_DEPTH] = 0x90;
    assert_true(reader_open(u, (bytes){nested, sizeof nested}).failed);
    assert_false(reader_open(u, (bytes){nested + 1, CODEC_MAX_DEPTH}).failed);
    assert_true(reader_open(u, LITERAL("\x01")).failed);
    assert_true(reader_open(u, LITERAL("\x91\xc1")).failed);
    assert_true(reader_open(u, (bytes){0}).failed);
    unpacker_destroy(u);
}

TEST(a_bad_read_yields_the_lowest_value_and_marks_the_reader_for_good) {
    unpacker *u = unpacker_create();
    reader r = reader_open(u, LITERAL("\x92\x92\x09\x04\x04"));
    reader inner = read_array(&r);
    assert_int_equal(read_int(&inner, 3, 8), 3);
    assert_int_equal(read_int(&inner, 3, 8), 3);
    assert_true(reader_ok(&r));
    read_array_end(&r, &inner);
    assert_false(reader_ok(&r));

    r = reader_open(u, LITERAL("\x91\xc4\x01z"));
    uint8_t two[] = {1, 1};
    read_exactly(&r, two, sizeof two);
    assert_false(reader_ok(&r) || two[0] || two[1]);
    unpacker_destroy(u);
}

TEST(a_string_must_be_printable_and_fit) {
    unpacker *u = unpacker_create();
    const bytes bad[] = {LITERAL("\x91\xa4long"), LITERAL("\x91\xa2z\x00"), LITERAL("\x91\xa1\x1b"),
                         LITERAL("\x91\xa2\xc0\x80"), LITERAL("\x91\xc4\x01z")};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        reader r = reader_open(u, bad[i]);
        char out[4] = "old";
        read_string(&r, out, sizeof out);
        assert_false(reader_ok(&r));
        assert_string_equal(out, "");
    }
    unpacker_destroy(u);
}

static int64_t any_integer(dice *d) {
    int64_t power = INT64_C(1) << dice_below(d, 63);
    return (dice_check(d, 50) ? power : -power) + dice_between(d, -1, 1);
}

// Writes a random array when given a writer; with the same dice and a reader, checks that it is there.
static void walk(dice *d, int depth, writer *w, reader *outer) {
    reader r = w ? (reader){0} : depth == 1 ? *outer : read_array(outer);
    if (w) write_open(w);
    for (int left = dice_below(d, 24); left > 0; left--) {
        int64_t value = any_integer(d);
        if (depth < CODEC_MAX_DEPTH && dice_check(d, 8)) walk(d, depth + 1, w, &r);
        if (w) write_int(w, value);
        if (!w) assert_true(read_long(&r, INT64_MIN, INT64_MAX) == value);
    }
    if (w) write_close(w);
    assert_true(reader_ok(&r) && !reader_has_more(&r));
}

TEST(what_is_written_reads_back_and_one_byte_less_overflows) {
    unpacker *u = unpacker_create();
    uint8_t space[1 << 16];
    for (uint64_t seed = 0; seed < 300; seed++) {
        writer w = writer_over(space, sizeof space);
        walk(&(dice){seed}, 1, &w, NULL);
        reader r = reader_open_copy(u, writer_bytes(&w));
        walk(&(dice){seed}, 1, NULL, &r);

        w = writer_over(space, w.size - 1);
        walk(&(dice){seed}, 1, &w, NULL);
        assert_int_equal(writer_bytes(&w).size, 0);
    }
    unpacker_destroy(u);
}

TEST(an_integers_size_is_known_before_it_is_written) {
    dice luck = {1};
    for (int i = 0; i < 10000; i++) {
        uint8_t space[9];
        writer w = writer_over(space, sizeof space);
        int64_t value = any_integer(&luck);
        write_int(&w, value);
        assert_int_equal(packed_int_size(value), w.size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_msgpack_suite_is_read_except_for_floats_extensions_and_timestamps),
        cmocka_unit_test(promises_of_huge_values_are_refused_before_any_allocation),
        cmocka_unit_test(only_an_array_within_the_depth_limit_opens),
        cmocka_unit_test(a_bad_read_yields_the_lowest_value_and_marks_the_reader_for_good),
        cmocka_unit_test(a_string_must_be_printable_and_fit),
        cmocka_unit_test(what_is_written_reads_back_and_one_byte_less_overflows),
        cmocka_unit_test(an_integers_size_is_known_before_it_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
