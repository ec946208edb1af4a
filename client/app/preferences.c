// preferences.c: the keys of settings.ini.
#include "client/app/preferences.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/app/language.h"
#include "shared/base/number.h"
#include "shared/os/ini_cursor.h"

static const char *set_name(preferences *p, const char *value) {
    if (!text_is_name(value)) return MESSAGE_ID("a name has 1 to 16 characters, in UTF-8");
    TEXT_COPY(p->name, value);
    return NULL;
}

static const char *set_invite(preferences *p, const char *value) {
    invite parsed;
    if (!invite_parse(value, &parsed, &(error){0})) return MESSAGE_ID("that is not an invite or an address");
    invite_format(&parsed, p->invite);
    return NULL;
}

static const char *set_language(preferences *p, const char *value) {
    const char *language = language_find(value);
    if (!language) return MESSAGE_ID("the language is en or fr");
    TEXT_COPY(p->language, language);
    return NULL;
}

static bool is_one_of(const char *value, const char *const words[3]) {
    return !strcasecmp(value, words[0]) || !strcasecmp(value, words[1]) || !strcasecmp(value, words[2]);
}

static const char *set_option(player_options *o, option which, const char *value) {
    const option_kind *kind = option_kind_of(which);
    int64_t number = 0;
    if (kind->high == 1 && is_one_of(value, (const char *[]){"on", "yes", "true"})) value = "1";
    if (kind->high == 1 && is_one_of(value, (const char *[]){"off", "no", "false"})) value = "0";
    if (!number_parse(value, kind->low, kind->high, &number)) return kind->expected;
    option_set(o, which, (int)number);
    return NULL;
}

// The controls are numbered through the keyboard's, then the pad's.
enum { CONTROLS = 2 * ACTIONS, CONTROL_KEY_BYTES = 16 };

static const char *control_key(int index, char out[CONTROL_KEY_BYTES]) {
    static const char *const names[ACTIONS] = {
        [ACTION_UP] = "up",       [ACTION_LEFT] = "left",       [ACTION_DOWN] = "down",     [ACTION_RIGHT] = "right",
        [ACTION_RUN] = "run",     [ACTION_CONFIRM] = "confirm", [ACTION_CANCEL] = "cancel", [ACTION_MENU] = "menu",
        [ACTION_PANEL] = "panel", [ACTION_CHAT] = "chat",       [ACTION_PING] = "ping"};
    snprintf(out, CONTROL_KEY_BYTES, "%s_%s", index < ACTIONS ? "key" : "pad", names[index % ACTIONS]);
    return out;
}

typedef struct {
    preferences found;
    bindings controls;
    int control_lines[CONTROLS]; // Where each was changed from its default; 0 if it was not.
} reading;

static const char *set_control(reading *r, int index, const ini_cursor *line) {
    bool on_pad = index >= ACTIONS;
    bindings usual = bindings_default();
    int32_t control = 0;
    if (!bindings_parse(line->value, on_pad, &control))
        return on_pad ? MESSAGE_ID("a pad has no such button") : MESSAGE_ID("that is not a key that the game can use");
    bindings_set(&r->controls, index % ACTIONS, on_pad, control);
    r->control_lines[index] = control == bindings_control(&usual, index % ACTIONS, on_pad) ? 0 : line->line;
    return NULL;
}

// Returns why the line is ignored, or NULL. An empty value leaves the default.
static const char *take_line(reading *r, const ini_cursor *line) {
    if (line->fault == INI_NOT_TEXT) return MESSAGE_ID("save the file as UTF-8 text");
    if (line->fault == INI_TOO_LONG) return MESSAGE_ID("it is too long");
    if (line->fault == INI_MALFORMED) return MESSAGE_ID("expected key = value");
    const char *value = line->value;
    if (strcasecmp(line->key, "name") == 0) return *value ? set_name(&r->found, value) : NULL;
    if (strcasecmp(line->key, "invite") == 0) return *value ? set_invite(&r->found, value) : NULL;
    if (strcasecmp(line->key, "language") == 0) return *value ? set_language(&r->found, value) : NULL;
    for (option which = 0; which < OPTIONS; which++)
        if (strcasecmp(line->key, option_kind_of(which)->key) == 0)
            return *value ? set_option(&r->found.options, which, value) : NULL;
    char key[CONTROL_KEY_BYTES];
    for (int i = 0; i < CONTROLS; i++)
        if (strcasecmp(line->key, control_key(i, key)) == 0) return *value ? set_control(r, i, line) : NULL;
    return MESSAGE_ID("the keys are listed in docs/playing.md");
}

static void report(line_faults *faults, int line, const char *why) {
    if (why && faults->count < PREFERENCES_MAX_FAULTS) faults->all[faults->count++] = (line_fault){line, why};
}

// The last written of the controls that clash, or -1. Only the whole file tells, since two lines may exchange keys.
static int last_clash(const reading *r) {
    int found = -1;
    for (int i = 0; i < CONTROLS; i++)
        if (r->control_lines[i] > (found < 0 ? 0 : r->control_lines[found]) &&
            bindings_clash(&r->controls, i % ACTIONS, i >= ACTIONS))
            found = i;
    return found;
}

preferences preferences_parse(bytes ini, line_faults *faults) {
    const bindings usual = bindings_default();
    reading r = {.controls = usual};
    faults->count = 0;
    for (ini_cursor line = {.unread = ini}; ini_cursor_next(&line);) report(faults, line.line, take_line(&r, &line));
    for (int i = last_clash(&r); i >= 0; i = last_clash(&r)) {
        report(faults, r.control_lines[i], MESSAGE_ID("another action has that key or button"));
        bindings_set(&r.controls, i % ACTIONS, i >= ACTIONS, bindings_control(&usual, i % ACTIONS, i >= ACTIONS));
        r.control_lines[i] = 0;
    }
    option_set_controls(&r.found.options, r.controls);
    return r.found;
}

// A value that would not read back as itself is left out.
static const char *if_it_survives(const char *value) {
    char line[PREFERENCES_TEXT_BYTES];
    snprintf(line, sizeof line, "invite = \"%s\"", value);
    ini_cursor r = {.unread = bytes_of_string(line)};
    return ini_cursor_next(&r) && strcmp(r.value, value) == 0 ? value : "";
}

static void add_line(char out[PREFERENCES_TEXT_BYTES], const char *key, const char *value, const char *quote) {
    size_t used = strlen(out);
    snprintf(out + used, PREFERENCES_TEXT_BYTES - used, "%s = %s%s%s\n", key, quote, value, quote);
}

void preferences_format(const preferences *p, char out[PREFERENCES_TEXT_BYTES]) {
    out[0] = '\0';
    add_line(out, "name", if_it_survives(p->name), "\"");
    add_line(out, "invite", if_it_survives(p->invite), "\"");
    add_line(out, "language", p->language, "");
    for (option which = 0; which < OPTIONS; which++) {
        int value = option_get(&p->options, which);
        char digits[12];
        snprintf(digits, sizeof digits, "%d", value);
        const option_kind *kind = option_kind_of(which);
        add_line(out, kind->key, kind->high > 1 ? digits : value ? "on" : "off", "");
    }
    bindings controls = option_controls(&p->options);
    char key[CONTROL_KEY_BYTES];
    for (int i = 0; i < CONTROLS; i++)
        add_line(out, control_key(i, key),
                 bindings_name(bindings_control(&controls, i % ACTIONS, i >= ACTIONS), i >= ACTIONS), "\"");
}
