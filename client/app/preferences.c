// preferences.c: the keys of settings.ini.
#include "client/app/preferences.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/app/language.h"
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

// Returns why the line is ignored, or NULL.
static const char *take_line(preferences *p, const ini_cursor *r) {
    if (r->fault == INI_NOT_TEXT) return MESSAGE_ID("save the file as UTF-8 text");
    if (r->fault == INI_TOO_LONG) return MESSAGE_ID("it is too long");
    if (r->fault == INI_MALFORMED) return MESSAGE_ID("expected key = value");
    const char *(*set)(preferences *, const char *) = NULL;
    if (strcasecmp(r->key, "name") == 0) set = set_name;
    if (strcasecmp(r->key, "invite") == 0) set = set_invite;
    if (strcasecmp(r->key, "language") == 0) set = set_language;
    if (!set) return MESSAGE_ID("the keys are name, invite and language");
    return r->value[0] ? set(p, r->value) : NULL;
}

preferences preferences_parse(bytes ini, line_faults *faults) {
    preferences found = {0};
    faults->count = 0;
    for (ini_cursor r = {.unread = ini}; ini_cursor_next(&r);) {
        const char *why = take_line(&found, &r);
        if (why && faults->count < PREFERENCES_MAX_FAULTS) faults->all[faults->count++] = (line_fault){r.line, why};
    }
    return found;
}

// A value that would not read back as itself is left out.
static const char *if_it_survives(const char *value) {
    char line[PREFERENCES_TEXT_BYTES];
    snprintf(line, sizeof line, "invite = \"%s\"", value);
    ini_cursor r = {.unread = bytes_of_string(line)};
    return ini_cursor_next(&r) && strcmp(r.value, value) == 0 ? value : "";
}

void preferences_format(const preferences *p, char out[PREFERENCES_TEXT_BYTES]) {
    snprintf(out, PREFERENCES_TEXT_BYTES, "name = \"%s\"\ninvite = \"%s\"\nlanguage = %s\n", if_it_survives(p->name),
             if_it_survives(p->invite), p->language);
}
