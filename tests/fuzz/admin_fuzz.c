// admin_fuzz.c: a line on the admin socket is refused with a message, or is a request that survives being written.
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "server/host/admin_talk.h"
#include "tests/fuzz/steps.h"

void fuzz_seeds(seed_sink *sink) {
    for (admin_command command = 0; command < ADMIN_COMMAND_COUNT; command++) {
        admin_request request = {command,
                                 {"Ada", "0123abcd", "Caf\xc3\xa9 \"7\""},
                                 admin_commands[command].max_words,
                                 command == ADMIN_PLAYERS,
                                 command == ADMIN_FREE};
        buffer line = {0};
        admin_request_write(&line, &request);
        fuzz_seed(sink, buffer_bytes(&line));
        buffer_free(&line);
    }
}

void fuzz_one(bytes input) {
    admin_request request;
    error err = {""};
    if (!admin_request_read(input, &request, &err)) {
        REQUIRE(err.message[0] != '\0');
        return;
    }
    REQUIRE(request.command < ADMIN_COMMAND_COUNT);
    const admin_syntax *syntax = &admin_commands[request.command];
    REQUIRE(request.word_count >= syntax->min_words && request.word_count <= syntax->max_words);

    buffer line = {0};
    admin_request again;
    admin_request_write(&line, &request);
    if (line.size <= ADMIN_MAX_REQUEST_BYTES) { // Escapes can make it longer than it came.
        REQUIRE(admin_request_read(buffer_bytes(&line), &again, &err));
        REQUIRE(again.command == request.command && again.all == request.all && again.to_start == request.to_start);
        REQUIRE(memcmp(again.words, request.words, sizeof request.words) == 0);
    }
    buffer_free(&line);
}
