// properties.c: reads custom properties and looks them up.
#include "shared/map/properties.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/number.h"
#include "shared/map/parts.h"

static void read_members(reading *r, const xml_element *owner, const char *prefix, properties *out);

static void read_property(reading *r, const xml_element *e, const char *prefix, properties *out) {
    const char *type = xml_attribute(e, "type", "string");
    bool is_class = strcmp(type, "class") == 0;
    char name[MAP_MAX_NAME_BYTES + 1];
    int size = snprintf(name, sizeof name, "%s%s%s", prefix, xml_attribute(e, "name", ""), is_class ? "." : "");
    if (size > MAP_MAX_NAME_BYTES)
        reading_fail(r, e->at, "property name is longer than the limit of %d bytes", MAP_MAX_NAME_BYTES);
    if (strcmp(type, "list") == 0) reading_fail(r, e->at, "list properties such as '%s' are not supported", name);
    if ((is_class ? out->class_count : out->count) == MAP_MAX_PROPERTIES)
        reading_fail(r, e->at, "past the limit of %d properties", MAP_MAX_PROPERTIES);
    if (is_class) {
        *APPEND(out->classes, out->class_count) = memory_copy_string(name);
        read_members(r, e, name, out);
        return;
    }
    const char *value = xml_attribute(e, "value", xml_text(e));
    *APPEND(out->all, out->count) = (property){memory_copy_string(name), memory_copy_string(value), e->at};
}

static void read_members(reading *r, const xml_element *owner, const char *prefix, properties *out) {
    const xml_element *list = xml_child(owner, "properties");
    for (int i = 0; list && i < list->child_count && !r->failed; i++)
        if (xml_is(&list->children[i], "property")) read_property(r, &list->children[i], prefix, out);
}

properties properties_read(reading *r, const xml_element *owner) {
    properties p = {0};
    read_members(r, owner, "", &p);
    return p;
}

void properties_free(properties *p) {
    for (int i = 0; i < p->count; i++) {
        free(p->all[i].name);
        free(p->all[i].value);
    }
    for (int i = 0; i < p->class_count; i++) free(p->classes[i]);
    free(p->all);
    free(p->classes);
}

// False if `p` leaves that name to what it inherits.
static bool find_own(const properties *p, const char *name, const property **found) {
    for (int i = p->count - 1; i >= 0; i--) {
        if (strcmp(p->all[i].name, name) != 0) continue;
        *found = &p->all[i];
        return true;
    }
    for (int i = 0; i < p->class_count; i++)
        if (strncmp(p->classes[i], name, strlen(p->classes[i])) == 0) return true;
    return false;
}

const property *properties_find(const properties *p, const char *name) {
    const properties *const sources[] = {p, p->of_template, p->of_tile};
    const property *found = NULL;
    for (int i = 0; i < COUNT_OF(sources); i++)
        if (sources[i] && find_own(sources[i], name, &found)) break;
    return found && *found->value ? found : NULL;
}

const char *properties_string(const properties *p, const char *name, const char *fallback) {
    const property *found = properties_find(p, name);
    return found ? found->value : fallback;
}

const property *properties_next(const properties *p, const char *prefix, int *next) {
    const properties *const sources[] = {p, p->of_template, p->of_tile};
    for (int i = 0, first = 0; i < COUNT_OF(sources); i++) {
        while (sources[i] && *next < first + sources[i]->count) {
            const property *one = &sources[i]->all[(*next)++ - first];
            if (strncmp(one->name, prefix, strlen(prefix)) == 0 && properties_find(p, one->name) == one) return one;
        }
        first += sources[i] ? sources[i]->count : 0;
    }
    return NULL;
}

bool properties_int(const properties *p, const char *name, int low, int high, int *value, error *err) {
    const property *found = properties_find(p, name);
    if (!found) return true;
    int64_t number = 0;
    if (!number_parse(found->value, low, high, &number))
        return error_at(err, found->written_at, "'%s' must be a whole number from %d to %d, not '%s'", name, low, high,
                        found->value);
    *value = (int)number;
    return true;
}

bool properties_bool(const properties *p, const char *name, bool *value, error *err) {
    const property *found = properties_find(p, name);
    if (!found) return true;
    bool is_true = strcmp(found->value, "true") == 0;
    if (!is_true && strcmp(found->value, "false") != 0)
        return error_at(err, found->written_at, "'%s' must be true or false, not '%s'", name, found->value);
    *value = is_true;
    return true;
}
