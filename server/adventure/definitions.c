// definitions.c: the fields that several kinds of definition have.
#include "server/adventure/definitions.h"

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

int definition_item(const loading *l, const form *f, const char *id) {
    int item = adventure_item(l->adventure, id);
    if (item == NONE && id[0]) form_fail(f, "unknown item '%s'", id);
    return item;
}

void definition_needs_map(const loading *l, const form *f, bool ok) {
    if (ok) return;
    lua_pushstring(f->lua, l->err->message);
    lua_error(f->lua);
}
