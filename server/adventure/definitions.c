// definitions.c: the fields that several kinds of definition have.
#include "server/adventure/definitions.h"

#include "shared/base/number.h"

void definition_needs(const form *f, const char *key, bool ok) {
    if (!ok) form_problem(f, key, "%s", f->loading->err->message);
}

void definition_is_new(const form *f, int found, int count, int limit) {
    if (found != NONE) form_fail(f, "it is defined twice");
    if (count == limit) form_fail(f, "an adventure may have at most %d of these", limit);
}

name_id definition_label(loading *l, const form *f) {
    char label[LABEL_BYTES];
    name_id name = NAME_NONE;
    FORM_TEXT(f, "name", label, NULL);
    definition_needs(f, "name", loading_name(l, label, &name));
    return name;
}

name_id definition_asset(loading *l, const form *f, const char *key, asset_kind kind, const char *fallback) {
    char id[ID_BYTES];
    name_id name = NAME_NONE;
    FORM_STRING(f, key, id, fallback);
    definition_needs(f, key, loading_named_asset(l, kind, id, &name));
    return name;
}

characteristics definition_characteristics(const form *f) {
    characteristics is;
    for (int i = 0; i < CHARACTERISTICS; i++)
        is.all[i] = form_int(f, characteristic_words[i], 1, CHARACTERISTIC_MAX, 10);
    return is;
}

static int find_earlier(const form *f, const char *key, const char *kind, const void *all, int count, size_t size,
                        const char *id) {
    int index = definition_find(all, count, size, id);
    if (index == NONE) form_unknown(f, key, kind, guess_among(id, all, count, size));
    return index;
}

int definition_list(const form *f, const char *key, const char *kind, const void *all, int count, size_t size, int *out,
                    int limit) {
    char ids[LIST_MAX_IDS][ID_BYTES];
    int found = 0;
    for (int i = 0, length = form_ids(f, key, ids, min_int(limit, LIST_MAX_IDS)); i < length; i++) {
        int index = find_earlier(f, key, kind, all, count, size, ids[i]);
        if (index != NONE) out[found++] = index;
    }
    return found;
}

int definition_one(const form *f, const char *key, const char *kind, const void *all, int count, size_t size) {
    char id[ID_BYTES];
    FORM_STRING(f, key, id, "");
    return id[0] ? find_earlier(f, key, kind, all, count, size, id) : NONE;
}

int definition_item(const loading *l, const form *f, const char *key, const char *id) {
    const adventure *a = l->adventure;
    int item = find_earlier(f, key, "item", a->items, a->item_count, sizeof *a->items, id);
    if (item == NONE || !a->items[item].is_natural) return item;
    form_problem(f, key, "'%s' is part of a creature: nobody can carry, buy or wear it", id);
    return NONE;
}

int definition_item_field(const loading *l, const form *f, const char *key) {
    char id[ID_BYTES];
    FORM_STRING(f, key, id, "");
    return id[0] ? definition_item(l, f, key, id) : NONE;
}
