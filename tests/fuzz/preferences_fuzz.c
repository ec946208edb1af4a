// preferences_fuzz.c: any bytes as the client's settings.ini.
#include <stdlib.h>
#include <string.h>

#include "client/app/preferences.h"
#include "tests/fuzz/fuzz.h"

void fuzz_seeds(seed_sink *sink) {
    char ini[PREFERENCES_TEXT_BYTES];
    preferences_format(&(preferences){"Éloïse", "example.org:7230", "fr"}, ini);
    fuzz_seed(sink, bytes_of_string(ini));
}

// Whatever was understood can be written, and what is written has no bad line.
void fuzz_one(bytes input) {
    line_faults faults;
    preferences found = preferences_parse(input, &faults);
    char ini[PREFERENCES_TEXT_BYTES];
    preferences_format(&found, ini);
    preferences again = preferences_parse(bytes_of_string(ini), &faults);
    if (faults.count > 0 || (again.name[0] && strcmp(again.name, found.name) != 0)) abort();
}
