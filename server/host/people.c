// people.c: from the server's sightings to one player, or a list.
#include "server/host/people.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/base/memory.h"
#include "shared/base/spelling.h"

enum { MATCHES_SHOWN = 6 };

typedef struct {
    circle among;
    const char *typed;
    char folded[FOLDED_NAME_BYTES]; // Empty unless what was typed could be a name.
    spelling_guess guess;
    person matches[MATCHES_SHOWN];
    char parties[MATCHES_SHOWN][NAME_BYTES];
    int count;
} search;

static bool is_named(const search *s, const char *name) {
    char folded[FOLDED_NAME_BYTES];
    if (!s->folded[0] || !text_is_name(name)) return false;
    text_fold_name(name, folded);
    return strcmp(folded, s->folded) == 0;
}

static bool starts_key(const char *typed, const public_key *key) {
    size_t size = strlen(typed);
    return size >= MIN_KEY_PREFIX_DIGITS && strncasecmp(typed, key_to_hex(key).digits, size) == 0;
}

static void consider(void *context, const sighting *seen) {
    search *s = context;
    if (!(s->among.seen >> seen->as & 1) || (s->among.except && key_equal(s->among.except, seen->key))) return;
    spelling_offer(&s->guess, seen->name);
    if (!is_named(s, seen->name) && !starts_key(s->typed, seen->key)) return;
    int i = 0;
    while (i < s->count && !key_equal(&s->matches[i].key, seen->key)) i++;
    if (i == MATCHES_SHOWN) return;
    if (i == s->count) s->matches[s->count++].key = *seen->key;
    if (!s->matches[i].name[0]) TEXT_COPY(s->matches[i].name, seen->name);
    if (!s->parties[i][0]) TEXT_COPY(s->parties[i], seen->party);
}

person_label people_label(const person *who) {
    person_label label;
    key_hex key = key_to_brief_hex(&who->key);
    if (who->name[0])
        snprintf(label.words, sizeof label.words, "%s (%.*s)", who->name, KEY_BRIEF_DIGITS, key.digits);
    else
        snprintf(label.words, sizeof label.words, "the key %s", key.digits);
    return label;
}

static bool refuse_several(const search *s, error *err) {
    error_set(err, "'%s' could be more than one player; name one by the start of their key:", s->typed);
    for (int i = 0; i < s->count; i++)
        error_set(err, "%s\n  %s%s%s", err->message, people_label(&s->matches[i]).words,
                  s->parties[i][0] ? ", in " : "", s->parties[i]);
    return s->count == MATCHES_SHOWN && error_set(err, "%s\n  ...", err->message);
}

bool people_find(const server *s, circle among, const char *typed, person *out, error *err) {
    search found = {.among = among, .typed = typed, .guess = {typed}};
    if (text_is_name(typed)) text_fold_name(typed, found.folded);
    server_each_sighting(s, consider, &found);
    *out = found.matches[0];
    if (found.count > 1) return refuse_several(&found, err);
    if (found.count == 1 || key_from_hex(typed, &out->key)) return true;
    error_set(err, "no %s has the name or key '%s'", among.noun, typed);
    if (found.guess.meant) return error_set(err, "%s: did you mean %s?", err->message, found.guess.meant);
    return error_set(err, "%s: see 'ctl %s'", err->message, among.listed_by);
}

typedef struct {
    seen_as as;
    cJSON *array;
} listing;

static void describe(void *context, const sighting *seen) {
    const listing *list = context;
    if (seen->as != list->as) return;
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "name", seen->name);
    cJSON_AddStringToObject(entry, "key", key_to_hex(seen->key).digits);
    if (seen->party[0]) cJSON_AddStringToObject(entry, "party", seen->party);
    if (seen->from) cJSON_AddStringToObject(entry, "address", address_text(*seen->from).words);
    if (seen->server) cJSON_AddStringToObject(entry, "server", address_text(*seen->server).words);
    cJSON_AddItemToArray(list->array, entry);
}

void people_list(const server *s, seen_as as, cJSON *array) {
    server_each_sighting(s, describe, &(listing){as, array});
}
