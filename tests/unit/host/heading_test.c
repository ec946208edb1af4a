// heading_test.c: a new adventure's id and title, whatever its folder is called.
#include "server/authoring/new.h"

#include "tests/support/check.h"

static void assert_heading(const char *name, const char *id_start, const char *title) {
    adventure_heading heading = heading_from_name(name);
    assert_true(text_is_id(heading.id));
    assert_memory_equal(heading.id, id_start, strlen(id_start));
    assert_string_equal(heading.title, title);
}

TEST(a_folders_name_reads_as_a_title) {
    assert_heading("my_first-tale", "my_first-tale", "My first tale");
    assert_heading("The Well-Wisher", "the-well-wisher", "The Well-Wisher");
    assert_heading("e\xcc\x81t\xc3\xa9", "ete", "Été");
    assert_heading("сказка", "adventure-", "Сказка");
    assert_heading("勇者 2", "2-", "勇者 2");
}

TEST(nothing_in_a_name_can_end_a_lua_string_or_mark_text_up) {
    assert_heading("a\"b\\c*{1}", "a-b-c-1", "A'b c  1 ");
    assert_heading("a\nb", "a-b", "A New Adventure");
    assert_heading("\xff", "adventure-", "A New Adventure");
    assert_heading("---", "adventure-", "A New Adventure");
}

TEST(names_that_an_id_cannot_spell_still_get_different_ids) {
    assert_string_not_equal(heading_from_name("勇者").id, heading_from_name("魔王").id);
    assert_string_not_equal(heading_from_name("a tale that goes on for rather long, 1").id,
                            heading_from_name("a tale that goes on for rather long, 2").id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folders_name_reads_as_a_title),
        cmocka_unit_test(nothing_in_a_name_can_end_a_lua_string_or_mark_text_up),
        cmocka_unit_test(names_that_an_id_cannot_spell_still_get_different_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
