// heading.c: an adventure's id and title, from the name of its folder.
#include "server/authoring/new.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <utf8proc.h>

#include "shared/base/memory.h"

#define UNTITLED "A New Adventure"

enum { HASH_BYTES = 4, HASH_TEXT_BYTES = 2 * HASH_BYTES + 1 };

// Null if the name is not UTF-8. The caller frees it.
static char *normalise(const char *name, utf8proc_option_t options) {
    uint8_t *out = NULL;
    utf8proc_map((const uint8_t *)name, 0, &out, UTF8PROC_NULLTERM | UTF8PROC_STABLE | options);
    return (char *)out;
}

// Saves are told apart by it, so whatever is lost of the name is made up for by a hash.
static void make_id(const char *name, char id[ID_BYTES]) {
    char *plain = normalise(name, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
    size_t size = 0;
    bool is_whole = plain;
    for (const char *c = plain; c && *c; c++) {
        bool is_ascii = (unsigned char)*c < 0x80;
        is_whole &= is_ascii && size < ID_BYTES - 1;
        if (size == ID_BYTES - 1) break;
        if (is_ascii && (isalnum(*c) || *c == '_'))
            id[size++] = *c;
        else if (size > 0 && id[size - 1] != '-')
            id[size++] = '-';
    }
    free(plain);
    while (size > 0 && id[size - 1] == '-') size--;
    id[size] = '\0';
    if (is_whole && size > 0) return;
    uint8_t hash[crypto_generichash_BYTES];
    char digits[HASH_TEXT_BYTES];
    char start[ID_BYTES - HASH_TEXT_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)name, strlen(name), NULL, 0);
    TEXT_COPY(start, size > 0 ? id : "adventure");
    snprintf(id, ID_BYTES, "%s-%s", start, sodium_bin2hex(digits, sizeof digits, hash, HASH_BYTES));
}

// The title screen reads a title up to its first quote or backslash, and the game takes * and { for markup.
static void make_title(const char *name, char title[LABEL_BYTES]) {
    char *words = normalise(name, UTF8PROC_COMPOSE);
    bool has_spaces = strchr(name, ' ');
    for (char *c = words; c && *c; c++) {
        if (*c == '"') *c = '\'';
        if (strchr(has_spaces ? "\\*{}" : "\\*{}_-", *c)) *c = ' ';
    }
    const char *start = words ? words + strspn(words, " ") : "";
    if (text_length(bytes_of_string(start)) <= 0) start = UNTITLED;
    utf8proc_int32_t initial = 0;
    start += utf8proc_iterate((const uint8_t *)start, -1, &initial);
    size_t size = utf8proc_encode_char(utf8proc_totitle(initial), (uint8_t *)title);
    text_copy(title + size, LABEL_BYTES - size, start);
    free(words);
}

adventure_heading heading_from_name(const char *folder_name) {
    adventure_heading heading;
    make_id(folder_name, heading.id);
    make_title(folder_name, heading.title);
    return heading;
}
