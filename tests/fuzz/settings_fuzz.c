// settings_fuzz.c: any server.ini is refused with its name, or leaves every setting within its range.
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "server/host/settings_table.h"
#include "tests/fuzz/steps.h"

void fuzz_seeds(seed_sink *sink) {
    fuzz_seed(sink,
              bytes_of_string("\xef\xbb\xbf[server]\r\n# Ours\r\nbind = ::1\r\nport = 7230 ; UDP\r\nopen = true\r\n"));
    fuzz_seed(sink, bytes_of_string("public_address = [::1]:9\nadventure = 'a tale'\n max_palyers = 8\n"));
    buffer every_key = {0};
    settings_write_template(&every_key);
    for (size_t i = 1; i < every_key.size; i++)
        if (every_key.data[i - 1] == '\n' && every_key.data[i] == ';') every_key.data[i] = ' ';
    fuzz_seed(sink, buffer_bytes(&every_key));
    buffer_free(&every_key);
}

static void check_settings(settings *s) {
    settings_table t = settings_table_for(s);
    for (int i = 0; i < t.count; i++) {
        const option_spec *o = &t.all[i].option;
        if (!s->sources[i].field) continue;
        REQUIRE(t.all[i].advice);
        REQUIRE(!o->number || (*o->number >= o->low && *o->number <= o->high));
        REQUIRE(!o->words || strlen(*o->words) > 0);
    }
}

void fuzz_one(bytes input) {
    settings s = settings_default();
    error err = {""};
    if (settings_parse(&s, SETTINGS_FILE, input, &err))
        check_settings(&s);
    else
        REQUIRE(strncmp(err.message, SETTINGS_FILE ":", strlen(SETTINGS_FILE ":")) == 0);
    settings_free(&s);
}
