// settings.c: reads server.ini, the environment and the flags through the one table.
#include "server/host/settings_table.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "server/host/log.h"
#include "shared/base/memory.h"
#include "shared/base/spelling.h"
#include "shared/os/ini_cursor.h"
#include "shared/os/system.h"

#define VARIABLE_PREFIX "WHENFOLK_"
#define DATA_VARIABLE VARIABLE_PREFIX "DATA"

typedef struct {
    char letters[64];
} spelt;

static spelt spell(const char *prefix, const char *name, int (*change_case)(int)) {
    spelt out;
    snprintf(out.letters, sizeof out.letters, "%s%s", prefix, name);
    for (char *c = out.letters; *c; c++) *c = (char)(*c == '-' ? '_' : change_case((unsigned char)*c));
    return out;
}

static spelt key_of(const char *option_name) { return spell("", option_name, tolower); }
static spelt variable_of(const char *option_name) { return spell(VARIABLE_PREFIX, option_name, toupper); }

static const void *field_of(const option_spec *o) {
    if (o->flag) return o->flag;
    return o->number ? (const void *)o->number : o->words;
}

static void forget(setting_source *source) {
    free(source->value);
    free(source->place);
}

void settings_free(settings *s) {
    for (int i = 0; i < SETTINGS_MAX; i++) forget(&s->sources[i]);
}

static bool assign(settings *s, const settings_table *t, int index, const char *value, const char *place, error *err) {
    const setting *row = &t->all[index];
    setting_source *source = &s->sources[index];
    forget(source);
    *source = (setting_source){field_of(&row->option), memory_copy_string(value), memory_copy_string(place)};
    if (!option_assign(&row->option, source->value, err))
        return error_set(err, "%s %s", key_of(row->option.name).letters, err->message);
    return !row->check || row->check(value, err);
}

static spelling_guess guess_name(const settings_table *t, const char *typed) {
    spelling_guess guess = {typed};
    for (int i = 0; i < t->count; i++)
        if (t->all[i].advice) spelling_offer(&guess, t->all[i].option.name);
    return guess;
}

static bool refuse_key(const settings_table *t, const char *key, error *err) {
    const char *meant = guess_name(t, key).meant;
    if (meant) return error_set(err, "unknown key '%s': did you mean %s?", key, key_of(meant).letters);
    return error_set(err, "unknown key '%s': 'whenfolk-server --help' lists them", key);
}

static bool set_key(settings *s, const settings_table *t, const ini_cursor *r, const char *place, error *err) {
    int i = 0;
    while (i < t->count && strcmp(key_of(t->all[i].option.name).letters, key_of(r->key).letters) != 0) i++;
    if (i == t->count) return refuse_key(t, r->key, err);
    if (!t->all[i].advice)
        return error_set(err, "unknown key '%s': it is only a flag, --%s", r->key, t->all[i].option.name);
    if (s->sources[i].value) return error_set(err, "%s is set twice", r->key);

    // A folder is relative to the file that names it, not to wherever the server happens to be started.
    char path[PATH_BYTES];
    bool is_relative = t->all[i].is_path && r->value[0] != '\0' && !path_is_absolute(r->value);
    return (!is_relative || path_join(path, s->data, r->value, err)) &&
           assign(s, t, i, is_relative ? path : r->value, place, err);
}

static bool check_line(const ini_cursor *r, error *err) {
    if (r->fault == INI_TOO_LONG)
        return error_set(err, "the line is longer than the limit of %d bytes", INI_LINE_MAX_BYTES);
    if (r->fault != INI_FINE) return error_set(err, "expected 'key = value'");
    return r->section[0] == '\0' || strcmp(key_of(r->section).letters, "server") == 0 ||
           error_set(err, "%s is under the unknown section [%s]", r->key, r->section);
}

bool settings_parse(settings *s, const char *file_name, bytes ini, error *err) {
    settings_table t = settings_table_for(s);
    for (ini_cursor r = {.unread = ini}; ini_cursor_next(&r);) {
        if (r.fault == INI_NOT_TEXT) return error_at(err, (source_pos){file_name, 0}, "save it as UTF-8 text");
        char place[PATH_BYTES + sizeof ":2147483647"];
        snprintf(place, sizeof place, "%s:%d", file_name, r.line);
        if (!check_line(&r, err) || !set_key(s, &t, &r, place, err))
            return error_set(err, "%s: %s", place, err->message);
    }
    return true;
}

static bool read_file(settings *s, error *err) {
    char path[PATH_BYTES];
    if (!path_join(path, s->data, SETTINGS_FILE, err)) return false;
    if (!file_exists(path)) return true;
    buffer ini = {0};
    bool ok = file_read(path, SETTINGS_MAX_FILE_BYTES, &ini, err) && settings_parse(s, path, buffer_bytes(&ini), err);
    buffer_free(&ini);
    return ok;
}

// An empty variable is how container files leave one unset.
static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] != '\0' ? value : NULL;
}

const char *settings_data_folder(void) {
    const char *named = variable(DATA_VARIABLE);
    return named ? named : DEFAULT_DATA_FOLDER;
}

// The prefix is shared with whatever else the host runs, so a stray name is no reason to stop.
static void warn_of_misspelt_variables(const settings_table *t) {
    for (char **entry = system_environment(); entry && *entry; entry++) {
        if (strncmp(*entry, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) != 0) continue;
        spelt name;
        snprintf(name.letters, sizeof name.letters, "%.*s", (int)strcspn(*entry, "="), *entry);
        const char *meant = guess_name(t, name.letters + strlen(VARIABLE_PREFIX)).meant;
        if (meant && strcmp(name.letters, variable_of(meant).letters) != 0)
            log_line(LOG_WARNING, "%s is ignored: did you mean %s?", name.letters, variable_of(meant).letters);
    }
}

static bool read_environment(settings *s, error *err) {
    settings_table t = settings_table_for(s);
    warn_of_misspelt_variables(&t);
    for (int i = 0; i < t.count; i++) {
        spelt name = variable_of(t.all[i].option.name);
        const char *value = t.all[i].advice ? variable(name.letters) : NULL;
        if (value && !assign(s, &t, i, value, name.letters, err))
            return error_set(err, "%s: %s", name.letters, err->message);
    }
    return true;
}

// What a player has exported for a server that they run must not open their private games as well.
bool settings_load(settings *s, error *err) { return read_file(s, err) && (s->child || read_environment(s, err)); }

static void read_flags(settings *s, command_spec command, int argc, char **argv) {
    settings_table t = settings_table_for(s);
    option_spec options[SETTINGS_MAX + 1] = {0};
    for (int i = 0, count = 0; i < t.count; i++)
        if (!t.all[i].is_secret) options[count++] = t.all[i].option;
    command.options = options;
    options_parse(&command, argc, argv);

    error err;
    for (const setting *row = t.all; row < END_OF(t.all, t.count); row++)
        if (row->check && *row->option.words && !row->check(*row->option.words, &err))
            options_refuse(&command, "%s", err.message);
}

static bool same_value(const option_spec *a, const option_spec *b) {
    if (a->flag) return *a->flag == *b->flag;
    return a->number ? *a->number == *b->number : *a->words == *b->words;
}

bool settings_gather(settings *s, command_spec command, int argc, char **argv, error *err) {
    *s = settings_default();
    s->data = settings_data_folder();
    read_flags(s, command, argc, argv); // They say where server.ini is.
    if (!settings_load(s, err)) return false;

    settings unflagged = *s;
    read_flags(s, command, argc, argv);
    settings_table before = settings_table_for(&unflagged);
    settings_table after = settings_table_for(s);
    for (int i = 0; i < after.count; i++)
        if (!same_value(&before.all[i].option, &after.all[i].option)) s->sources[i].field = NULL;
    return true;
}

bool settings_blame(const settings *s, const void *field, error *err) {
    for (const setting_source *source = s->sources; source < s->sources + SETTINGS_MAX; source++)
        if (source->field == field) return error_set(err, "%s: %s", source->place, err->message);
    return false;
}

static void append_words(buffer *out, const char *words) { buffer_append(out, bytes_of_string(words)); }

static void append_comment(buffer *out, const char *lines) {
    append_words(out, "# ");
    for (const char *c = lines; *c; c++) append_words(out, *c == '\n' ? "\n# " : (char[]){*c, '\0'});
    append_words(out, "\n");
}

void settings_write_template(buffer *out) {
    append_comment(out,
                   "Settings of this Whenfolk server. To change one, remove the ; before it and restart the server.\n"
                   "A variable such as WHENFOLK_MAX_PLAYERS overrides this file, and a flag such as --max-players\n"
                   "overrides both. A relative folder starts from the one that holds this file.");
    settings unused = settings_default();
    settings_table t = settings_table_for(&unused);
    for (const setting *row = t.all; row < END_OF(t.all, t.count); row++) {
        if (!row->advice) continue;
        append_words(out, "\n");
        append_comment(out, row->advice);
        spelt key = key_of(row->option.name);
        const char *const line[] = {";", key.letters, " = ", row->example, "\n"};
        for (int i = 0; i < COUNT_OF(line); i++) append_words(out, line[i]);
    }
}
