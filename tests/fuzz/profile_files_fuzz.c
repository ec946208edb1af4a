// profile_files_fuzz.c: any text is safe as recent.txt, as a realm's addresses, and as the adventure.lua whose heading
// a client reads.
#include <string.h>

#include "client/app/adventures.h"
#include "client/app/realms.h"
#include "client/app/recent.h"
#include "tests/fuzz/steps.h"

void fuzz_one(bytes input) {
    char *content = strndup(input.size ? (const char *)input.data : "", input.size);
    recent_list recent = recent_parse(content);
    REQUIRE(recent.count <= MAX_RECENT);
    for (int i = 0; i < recent.count; i++) REQUIRE(recent.all[i].host[0] && !recent.all[i].has_code);
    REQUIRE(realms_parse(content).count <= REALM_MAX_ADDRESSES);
    adventure_entry entry = {0};
    adventure_read_heading(content, &entry);
    REQUIRE((!entry.id[0] || text_is_id(entry.id)) && text_length(bytes_of_string(entry.title)) >= 0);
    free(content);
}

void fuzz_seeds(seed_sink *sink) {
    fuzz_seed(sink, bytes_of_string("\ufeffexample.org\r\n[fd00::1]:9\nwhenfolk://192.0.2.1:7230/"
                                    "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/AAAAAAAAAAAA\n"));
    fuzz_seed(sink, bytes_of_string("-- adventure 'old'\nadventure \"dial\" {\n  title = \"The Dial\",\n}\n"));
}
