// settings.c: the table of settings, and the keys of server.ini.
#include "server/host/settings.h"

#include <string.h>
#include <strings.h>

#include "server/core/server.h"
#include "server/host/invitation.h"
#include "shared/base/memory.h"
#include "shared/base/space.h"
#include "shared/os/ini_cursor.h"

enum { COMMAND_LINE_ONLY = 4 }; // How many of the first options server.ini cannot set.

settings settings_default(void) {
    return (settings){.data = DEFAULT_DATA_FOLDER,
                      .port = DEFAULT_PORT,
                      .max_players = SERVER_DEFAULT_PLAYERS,
                      .seed = RANDOM_SEED,
                      .speed = 1};
}

void settings_free(settings *s) {
    for (int i = 0; i < SETTINGS_COUNT; i++) free(s->from_file[i]);
}

void settings_options(settings *s, option_spec out[SETTINGS_COUNT + 1]) {
    const option_spec table[SETTINGS_COUNT + 1] = {
        {"data", "DIR", "where saves, keys and server.ini are kept (./" DEFAULT_DATA_FOLDER ")", .words = &s->data},
        {"import", "FILE", "first take in a player's copy of a campaign", .words = &s->import},
        {"owner", "KEY", "a player's public key, in hex: every campaign here is theirs", .words = &s->owner},
        {"child", NULL, "serve the game that starts it, until standard input ends", .flag = &s->child},
        {"bind", "ADDR", "listen on this address alone (all of them)", .words = &s->bind},
        {"port", "N", "the UDP port; 0 picks a free one (7230)", .number = &s->port, 0, UINT16_MAX},
        {"public-address", "HOST", "the HOST or HOST:PORT to put in the invite", .words = &s->public_address},
        {"adventure", "DIR", "the adventure to play (the bundled one)", .words = &s->adventure},
        {"max-players", "N", "how many may be connected (64)", .number = &s->max_players, 1, SERVER_MAX_PLAYERS},
        {"seed", "N", "seed the game's dice (at random)", .number = &s->seed, 0, INT64_MAX},
        {"speed", "N", "run game time N times faster (1)", .number = &s->speed, 1, GAME_MAX_SPEED},
        {"open", NULL, "let anyone in, without the invite's secret", .flag = &s->open},
        {"hidden", NULL, "stay out of the list of servers on the LAN", .flag = &s->hidden},
    };
    memcpy(out, table, sizeof table);
}

// The key max_players is the option --max-players. -1 for an unknown one.
static int find_key(const option_spec *options, const char *key) {
    char name[32];
    TEXT_COPY(name, key);
    for (char *c = strchr(name, '_'); c; c = strchr(c, '_')) *c = '-';
    for (int i = COMMAND_LINE_ONLY; i < SETTINGS_COUNT; i++)
        if (strcasecmp(options[i].name, name) == 0) return i;
    return -1;
}

static bool set_key(settings *s, const option_spec *options, const char *key, const char *value, error *err) {
    int i = find_key(options, key);
    if (i < 0) return error_set(err, "unknown key '%s'", key);
    if (s->from_file[i]) return error_set(err, "%s is set twice", key);

    // A folder is relative to the file that names it, not to wherever the server happens to be started.
    char path[PATH_BYTES];
    bool is_relative = options[i].words == &s->adventure && value[0] != '\0' && value[0] != '/';
    if (is_relative && !path_join(path, s->data, value, err)) return false;
    s->from_file[i] = memory_copy_string(is_relative ? path : value);

    if (!option_assign(&options[i], s->from_file[i], err)) return error_set(err, "%s %s", key, err->message);
    if (options[i].words == &s->bind) return bind_address_parse(value, 0, &(address){0}, err);
    if (options[i].words == &s->public_address) return public_address_parse(value, 0, &(invite){0}, err);
    return true;
}

static bool take_line(settings *s, const option_spec *options, const ini_cursor *r, error *err) {
    if (r->fault == INI_TOO_LONG)
        return error_set(err, "the line is longer than the limit of %d bytes", INI_LINE_MAX_BYTES);
    if (r->fault != INI_FINE) return error_set(err, "expected 'key = value'");
    if (r->section[0] != '\0' && strcasecmp(r->section, "server") != 0)
        return error_set(err, "%s is under the unknown section [%s]", r->key, r->section);
    return set_key(s, options, r->key, r->value, err);
}

bool settings_parse(settings *s, const char *file_name, bytes ini, error *err) {
    option_spec options[SETTINGS_COUNT + 1];
    settings_options(s, options);
    for (ini_cursor r = {.unread = ini}; ini_cursor_next(&r);) {
        if (r.fault == INI_NOT_TEXT) return error_at(err, (source_pos){file_name, 0}, "save it as UTF-8 text");
        if (!take_line(s, options, &r, err)) return error_at(err, (source_pos){file_name, r.line}, "%s", err->message);
    }
    return true;
}

bool settings_load(settings *s, error *err) {
    char path[PATH_BYTES];
    if (!path_join(path, s->data, "server.ini", err)) return false;
    if (!file_exists(path)) return true;
    buffer ini = {0};
    bool ok = file_read(path, SETTINGS_MAX_FILE_BYTES, &ini, err) && settings_parse(s, path, buffer_bytes(&ini), err);
    buffer_free(&ini);
    return ok;
}
