// admin_fuzz.c: what a host feeds the server: a request on the admin socket, and server.ini.
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

#include "server/host/admin_talk.h"
#include "server/host/settings.h"
#include "shared/base/space.h"

void fuzz_seeds(seed_sink *sink) {
    for (admin_command command = 0; command < ADMIN_COMMAND_COUNT; command++) {
        buffer request = {0};
        admin_request_write(&request, command);
        fuzz_seed(sink, buffer_bytes(&request));
        buffer_free(&request);
    }
    fuzz_seed(sink,
              bytes_of_string("\xef\xbb\xbf[server]\r\n# Ours\r\nbind = ::1\r\nport = 7230 ; UDP\r\nopen = true\r\n"));
    fuzz_seed(sink,
              bytes_of_string("public_address = [::1]:9\nadventure = tale\n max_players = 8\nseed = 1\nspeed = 4"));
}

static void try_request(bytes input) {
    admin_command command = ADMIN_COMMAND_COUNT;
    error err = {""};
    bool ok = admin_request_read(input, &command, &err);
    if (ok ? command >= ADMIN_COMMAND_COUNT : err.message[0] == '\0') abort();
}

static void try_settings(bytes input) {
    settings s = settings_default();
    error err = {""};
    if (!settings_parse(&s, "server.ini", input, &err) && err.message[0] == '\0') abort();
    if (s.port < 0 || s.port > UINT16_MAX || s.speed < 1 || s.speed > GAME_MAX_SPEED || s.child) abort();
    settings_free(&s);
}

void fuzz_one(bytes input) {
    try_request(input);
    try_settings(input);
}
