// preferences.c: settings.ini through inih.
#include "client/app/preferences.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "client/app/language.h"

#define NO_BREAK_SPACE "\u00a0"

enum { LINE_BYTES = INI_MAX_LINE - 2 }; // Terminator included. inih would read a longer line as several.

typedef struct {
    preferences found;
    const char *fault;
} reading;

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

// What is between its quotes, or else before a # comment. Text copied from a web page brings no-break spaces.
static void bare_value(const char *written, char out[LINE_BYTES]) {
    while (strncmp(written, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0) written += strlen(NO_BREAK_SPACE);
    const char *closing = written[0] == '"' || written[0] == '\'' ? strrchr(written + 1, written[0]) : NULL;
    const char *end = closing ? closing : strstr(written, " #");
    if (!end) end = written + strlen(written);
    while (!closing && end > written && end[-1] == ' ') end--;
    if (closing) written++;
    snprintf(out, LINE_BYTES, "%.*s", (int)(end - written), written);
}

static int take_pair(void *context, const char *section, const char *key, const char *written) {
    (void)section;
    reading *r = context;
    char value[LINE_BYTES];
    bare_value(written, value);
    const char *(*set)(preferences *, const char *) = NULL;
    if (strcasecmp(key, "name") == 0) set = set_name;
    if (strcasecmp(key, "invite") == 0) set = set_invite;
    if (strcasecmp(key, "language") == 0) set = set_language;
    if (!set) r->fault = MESSAGE_ID("the keys are name, invite and language");
    if (set && value[0]) r->fault = set(&r->found, value);
    return true;
}

// One at a time, because inih numbers only the first bad line, and takes an indented one as more of the value above.
static const char *read_line(reading *r, bytes line) {
    while (line.size > 0 && isspace(line.data[0])) line = (bytes){line.data + 1, line.size - 1};
    if (line.size == 0 || line.data[0] == '#' || line.data[0] == ';') return NULL;
    if (memchr(line.data, '\0', line.size)) return MESSAGE_ID("save the file as UTF-8 text");
    if (line.size >= LINE_BYTES) return MESSAGE_ID("it is too long");
    char terminated[LINE_BYTES] = {0};
    memcpy(terminated, line.data, line.size);
    r->fault = NULL;
    return ini_parse_string(terminated, take_pair, r) == 0 ? r->fault : MESSAGE_ID("expected key = value");
}

preferences preferences_parse(bytes ini, line_faults *faults) {
    reading r = {0};
    faults->count = 0;
    for (size_t start = 0, number = 1; start < ini.size; number++) {
        size_t end = start;
        while (end < ini.size && ini.data[end] != '\n' && ini.data[end] != '\r') end++;
        const char *why = read_line(&r, (bytes){ini.data + start, end - start});
        if (why && faults->count < PREFERENCES_MAX_FAULTS)
            faults->all[faults->count++] = (line_fault){(int)number, why};
        start = end + 1 + (end + 1 < ini.size && ini.data[end] == '\r' && ini.data[end + 1] == '\n');
    }
    return r.found;
}

// A value that would not read back as itself is left out.
static const char *if_it_survives(const char *value) {
    bool fits = strlen("invite = ") + strlen(value) < LINE_BYTES;
    return fits && !strstr(value, " ;") ? value : "";
}

void preferences_format(const preferences *p, char out[PREFERENCES_TEXT_BYTES]) {
    snprintf(out, PREFERENCES_TEXT_BYTES, "name = \"%s\"\ninvite = %s\nlanguage = %s\n", if_it_survives(p->name),
             if_it_survives(p->invite), p->language);
}
