// definitions.c: the fields that several kinds of definition have.
#include "server/adventure/definitions.h"

#include "shared/base/number.h"

void definition_needs(const loading *l, const form *f, bool ok) {
    if (!ok) form_fail(f, "%s", l->err->message);
}

void definition_is_new(const form *f, int found, int count, int limit) {
    if (found != NONE) form_fail(f, "it is defined twice");
    if (count == limit) form_fail(f, "an adventure may have at most %d of these", limit);
}

name_id definition_label(loading *l, const form *f) {
    char label[LABEL_BYTES];
    name_id name = NAME_NONE;
    FORM_STRING(f, "name", label, NULL);
    definition_needs(l, f, loading_name(l, label, &name));
    return name;
}

name_id definition_asset(loading *l, const form *f, const char *key, asset_kind kind, const char *fallback) {
    char id[ID_BYTES];
    name_id name = NAME_NONE;
    FORM_STRING(f, key, id, fallback);
    definition_needs(l, f, loading_named_asset(l, kind, id, &name));
    return name;
}

void definition_needs_map(const loading *l, const form *f, bool ok) {
    if (ok) return;
    lua_pushstring(f->lua, l->err->message);
    lua_error(f->lua);
}

characteristics definition_characteristics(const form *f) {
    characteristics is;
    for (int i = 0; i < CHARACTERISTICS; i++)
        is.all[i] = form_int(f, characteristic_words[i], 1, CHARACTERISTIC_MAX, 10);
    return is;
}

static int find_earlier(const form *f, const char *kind, const void *all, int count, size_t size, const char *id) {
    int index = definition_find(all, count, size, id);
    if (index == NONE) form_fail(f, "unknown %s '%s': it must be defined before this", kind, id);
    return index;
}

int definition_list(const form *f, const char *key, const char *kind, const void *all, int count, size_t size, int *out,
                    int limit) {
    char ids[LIST_MAX_IDS][ID_BYTES];
    int length = form_ids(f, key, ids, min_int(limit, LIST_MAX_IDS));
    for (int i = 0; i < length; i++) out[i] = find_earlier(f, kind, all, count, size, ids[i]);
    return length;
}

int definition_one(const form *f, const char *key, const char *kind, const void *all, int count, size_t size) {
    char id[ID_BYTES];
    FORM_STRING(f, key, id, "");
    return id[0] ? find_earlier(f, kind, all, count, size, id) : NONE;
}

int definition_item(const loading *l, const form *f, const char *id) {
    const adventure *a = l->adventure;
    int item = find_earlier(f, "item", a->items, a->item_count, sizeof *a->items, id);
    if (a->items[item].is_natural) form_fail(f, "'%s' is part of a creature: nobody can carry, buy or wear it", id);
    return item;
}

int definition_item_field(const loading *l, const form *f, const char *key) {
    char id[ID_BYTES];
    FORM_STRING(f, key, id, "");
    return id[0] ? definition_item(l, f, id) : NONE;
}
