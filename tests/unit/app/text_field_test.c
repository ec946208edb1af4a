// text_field_test.c: typing into fields and forms, with keys and with a pad.
#include "client/ui/form.h"
#include "tests/support/check.h"

static const ui silent = {0};

TEST(the_limit_counts_characters_of_any_script) {
    text_field f = text_field_offering("", 8);
    assert_true(text_field_type(&f, "Éloïse"));
    assert_false(text_field_type(&f, "時子時子"));
    assert_string_equal(f.words, "Éloïse時子");
}

TEST(erasing_takes_a_whole_character_with_its_accents) {
    text_field f = text_field_offering("", 16);
    text_field_type(&f, "時子e\u0301");
    text_field_erase(&f);
    assert_string_equal(f.words, "時子");
    text_field_erase(&f);
    assert_string_equal(f.words, "時");
    text_field_erase(&f);
    text_field_erase(&f);
    assert_string_equal(f.words, "");
}

TEST(pasted_control_characters_and_stray_bytes_are_dropped) {
    text_field f = text_field_offering("", 16);
    text_field_type(&f, " a\x01\xff"
                        "b\r\nc\xe2\x80\xae\r\n");
    text_field_trim(&f);
    assert_string_equal(f.words, "ab c");
}

TEST(the_first_edit_replaces_what_was_offered) {
    text_field typed = text_field_offering("Ada", 16);
    text_field erased = typed;
    text_field_type(&typed, "B");
    text_field_type(&typed, "o");
    text_field_erase(&erased);
    assert_string_equal(typed.words, "Bo");
    assert_string_equal(erased.words, "");
}

static form two_fields(void) {
    return (form){.entries = {{"", text_field_offering("", 16)}, {"", text_field_offering("", 16)}}, .count = 2};
}

static form_outcome push(form *f, action a, bool from_pad) {
    return form_press(f, &silent, &(press){action_bit(a), from_pad});
}

TEST(enter_goes_through_the_fields_and_submits_them_trimmed) {
    form f = two_fields();
    form_press(&f, &silent, &(press){.edit = EDIT_TYPE, .typed = " here "});
    assert_int_equal(push(&f, ACTION_CONFIRM, false), FORM_OPEN);
    form_press(&f, &silent, &(press){.edit = EDIT_TYPE, .typed = "Ada"});
    assert_int_equal(push(&f, ACTION_CONFIRM, false), FORM_SUBMITTED);
    assert_string_equal(f.entries[0].field.words, "here");
    assert_string_equal(f.entries[1].field.words, "Ada");
}

TEST(a_name_can_be_entered_with_a_pad_alone) {
    const action to_second_field[] = {ACTION_DOWN, ACTION_CONFIRM};
    const action capital_e_acute[] = {ACTION_MENU,  ACTION_DOWN,  ACTION_DOWN,  ACTION_RIGHT,
                                      ACTION_RIGHT, ACTION_RIGHT, ACTION_RIGHT, ACTION_CONFIRM};
    const action two_small_u_and_erase_one[] = {ACTION_MENU, ACTION_UP, ACTION_CONFIRM, ACTION_CONFIRM, ACTION_CANCEL};
    form f = two_fields();
    for (int i = 0; i < 2; i++) push(&f, to_second_field[i], true);
    for (int i = 0; i < 8; i++) push(&f, capital_e_acute[i], true);
    for (int i = 0; i < 5; i++) push(&f, two_small_u_and_erase_one[i], true);
    assert_int_equal(push(&f, ACTION_PANEL, true), FORM_SUBMITTED);
    assert_string_equal(f.entries[1].field.words, "Éu");
}

TEST(cancel_shuts_an_empty_keyboard_before_it_leaves_the_form) {
    form f = two_fields();
    push(&f, ACTION_CONFIRM, true);
    assert_int_equal(push(&f, ACTION_CANCEL, true), FORM_OPEN);
    assert_int_equal(push(&f, ACTION_CANCEL, true), FORM_CANCELLED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_limit_counts_characters_of_any_script),
        cmocka_unit_test(erasing_takes_a_whole_character_with_its_accents),
        cmocka_unit_test(pasted_control_characters_and_stray_bytes_are_dropped),
        cmocka_unit_test(the_first_edit_replaces_what_was_offered),
        cmocka_unit_test(enter_goes_through_the_fields_and_submits_them_trimmed),
        cmocka_unit_test(a_name_can_be_entered_with_a_pad_alone),
        cmocka_unit_test(cancel_shuts_an_empty_keyboard_before_it_leaves_the_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
