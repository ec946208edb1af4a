// settings.c: the table of settings, and server.ini through inih.
#include "server/host/settings.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/core/server.h"
#include "server/host/invitation.h"
#include "shared/base/memory.h"
#include "shared/base/space.h"

enum { COMMAND_LINE_ONLY = 2 }; // How many of the first options server.ini cannot set.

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
        {"child", NULL, "also save and exit when standard input ends", .flag = &s->child},
        {"bind", "ADDR", "listen on this address alone (all of them)", .words = &s->bind},
        {"port", "N", "the UDP port; 0 picks a free one (7230)", .number = &s->port, 0, UINT16_MAX},
        {"public-address", "HOST", "the HOST or HOST:PORT to put in the invite", .words = &s->public_address},
        {"adventure", "DIR", "the adventure to play (the bundled one)", .words = &s->adventure},
        {"max-players", "N", "how many may be connected (64)", .number = &s->max_players, 1, SERVER_MAX_PLAYERS},
        {"seed", "N", "seed the game's dice (at random)", .number = &s->seed, 0, INT64_MAX},
        {"speed", "N", "run game time N times faster (1)", .number = &s->speed, 1, GAME_MAX_SPEED},
        {"open", NULL, "let anyone in, without the invite's secret", .flag = &s->open},
    };
    memcpy(out, table, sizeof table);
}

typedef struct {
    settings *settings;
    option_spec options[SETTINGS_COUNT + 1];
    const char *unread;
    source_pos at;
    bool failed; // Then `at` stays on the line at fault.
    error cause;
} ini_reading;

// A comment starts with # or ; at the start of the line or after a space.
static size_t length_before_comment(const char *line, size_t length) {
    for (size_t i = 0; i < length; i++)
        if ((line[i] == '#' || line[i] == ';') && (i == 0 || isblank((unsigned char)line[i - 1]))) return i;
    return length;
}

// Feeds inih, which would take an indented line as more of the value above, and a long one as several.
static char *next_line(char *line, int capacity, void *context) {
    ini_reading *r = context;
    if (r->failed || r->unread[0] == '\0') return NULL;
    const char *start = r->unread + strspn(r->unread, " \t\v\f");
    size_t length = strcspn(start, "\r\n");
    const char *end = start + length;
    r->unread = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : end[0] != '\0');
    r->at.line++;

    length = length_before_comment(start, length);
    if (length >= (size_t)capacity) {
        r->failed = true;
        error_set(&r->cause, "the line is longer than the limit of %d bytes", capacity - 1);
        return NULL;
    }
    memcpy(line, start, length);
    line[length] = '\0';
    return line;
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

static void unquote(char out[PATH_BYTES], const char *value) {
    int length = (int)strlen(value);
    int quotes = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0] ? 1 : 0;
    snprintf(out, PATH_BYTES, "%.*s", length - 2 * quotes, value + quotes);
}

static int take_pair(void *context, const char *section, const char *key, const char *written) {
    ini_reading *r = context;
    char value[PATH_BYTES];
    unquote(value, written);
    if (section[0] != '\0' && strcasecmp(section, "server") != 0)
        r->failed = !error_set(&r->cause, "%s is under the unknown section [%s]", key, section);
    else
        r->failed = !set_key(r->settings, r->options, key, value, &r->cause);
    return true; // So that what inih returns is about its own syntax alone.
}

bool settings_parse(settings *s, const char *file_name, bytes ini, error *err) {
    if (ini.size == 0) return true;
    if (memchr(ini.data, '\0', ini.size)) return error_at(err, (source_pos){file_name, 0}, "save it as UTF-8 text");
    char *content = memory_alloc(ini.size + 1, 1);
    memcpy(content, ini.data, ini.size);

    ini_reading r = {.settings = s, .unread = content, .at.file = file_name};
    settings_options(s, r.options);
    int malformed_line = ini_parse_stream(next_line, &r, take_pair, &r);
    free(content);
    if (malformed_line != 0) return error_at(err, (source_pos){file_name, malformed_line}, "expected 'key = value'");
    return !r.failed || error_at(err, r.at, "%s", r.cause.message);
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
