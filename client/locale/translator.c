// translator.c: searches the catalogues, and fills in a text's arguments and key words.
#include "client/locale/translator.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "client/locale/catalog.h"
#include "shared/base/memory.h"

struct translator {
    catalog **catalogs;
    int catalog_count;
};

translator *translator_create(void) { return memory_alloc(1, sizeof(translator)); }

void translator_destroy(translator *t) {
    if (!t) return;
    for (int i = 0; i < t->catalog_count; i++) catalog_destroy(t->catalogs[i]);
    free(t->catalogs);
    free(t);
}

bool translator_load(translator *t, resolver files, const char *name, error *err) {
    buffer po = {0};
    catalog *c = resolver_read(files, name, &po, err) ? catalog_parse(name, buffer_bytes(&po), err) : NULL;
    buffer_free(&po);
    if (c) *APPEND(t->catalogs, t->catalog_count) = c;
    return c != NULL;
}

// NULL if no catalogue has it.
static const char *search(const translator *t, const char *context, const char *id, uint32_t count) {
    const char *found = NULL;
    for (int i = 0; i < t->catalog_count && !found; i++) found = catalog_find(t->catalogs[i], context, id, count);
    return found;
}

const char *translator_find(const translator *t, const char *id) {
    const char *found = search(t, NULL, id, 1);
    return found ? found : id;
}

// The msgctxt of the sentences that agree with a text's first noun; NULL for the plain ones.
static const char *agreement_of(const translator *t, const text *message) {
    for (const text_arg *arg = message->args; arg < END_OF(message->args, message->arg_count); arg++) {
        if (arg->kind != TEXT_MESSAGE) continue;
        if (search(t, NULL, arg->words, 1)) return search(t, "gender", arg->words, 1);
        if (arg->gender == GENDER_FEMININE) return "feminine";
        return arg->gender == GENDER_NEUTER ? "neuter" : NULL;
    }
    return NULL;
}

typedef struct {
    char *bytes;
    size_t size, capacity;
    bool is_full;
} output;

static bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

static void put(output *out, char byte) {
    if (out->is_full) return;
    out->bytes[out->size] = byte;
    out->is_full = out->size + 1 == out->capacity;
    if (!out->is_full) out->size++;
    while (out->is_full && out->size > 0 && continues_character(out->bytes[out->size])) out->size--;
}

// Dropping control bytes is what keeps EMPHASIS_TOGGLE ours.
static void put_plain(output *out, char byte) {
    if ((uint8_t)byte >= ' ' || byte == '\n') put(out, byte);
}

static bool is_at_start(const output *out) {
    return out->size == 0 || (out->size == 1 && out->bytes[0] == EMPHASIS_TOGGLE);
}

// Returns what follows the first character.
static const char *put_capital(output *out, const char *words) {
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)words, (utf8proc_ssize_t)strlen(words), &code);
    if (used <= 0) return words;
    utf8proc_uint8_t capital[4];
    utf8proc_ssize_t size = utf8proc_encode_char(utf8proc_totitle(code), capital);
    for (int i = 0; i < size; i++) put_plain(out, (char)capital[i]);
    return words + used;
}

static void put_argument(output *out, const translator *t, const text_arg *arg) {
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", arg->number);
    const char *words = arg->words;
    if (arg->kind == TEXT_NUMBER) words = digits;
    if (arg->kind == TEXT_MESSAGE) words = translator_find(t, arg->words);
    if (arg->kind == TEXT_MESSAGE && is_at_start(out)) words = put_capital(out, words);
    for (; *words; words++) put_plain(out, *words);
}

static uint32_t count_of(const text *message) {
    for (int i = 0; i < message->arg_count; i++)
        if (message->args[i].kind == TEXT_NUMBER) return (uint32_t)llabs(message->args[i].number);
    return 1;
}

static const char *sentence_of(const translator *t, const text *message) {
    const char *agreement = agreement_of(t, message);
    const char *found = agreement ? search(t, agreement, message->id, count_of(message)) : NULL;
    if (!found) found = search(t, NULL, message->id, count_of(message));
    return found ? found : message->id;
}

static bool has_closing_asterisk(const char *rest) {
    const char *asterisk = strchr(rest, '*');
    while (asterisk && asterisk[1] == '*') asterisk = strchr(asterisk + 2, '*');
    return asterisk != NULL;
}

char *translator_format(const translator *t, const text *message, char *out, size_t capacity) {
    output to = {.bytes = out, .capacity = capacity};
    bool emphasised = false;
    for (const char *at = sentence_of(t, message); *at && !to.is_full; at++) {
        if (at[0] == '{' && at[1] >= '1' && at[1] < '1' + message->arg_count && at[2] == '}') {
            put_argument(&to, t, &message->args[at[1] - '1']);
            at += 2;
        } else if (at[0] == '*' && at[1] == '*') {
            put(&to, *at++);
        } else if (at[0] == '*' && (emphasised || has_closing_asterisk(at + 1))) {
            put(&to, EMPHASIS_TOGGLE);
            emphasised = !emphasised;
        } else {
            put_plain(&to, *at);
        }
    }
    out[to.size] = '\0';
    return out;
}
