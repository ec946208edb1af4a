// class_defaults.c: compares the classes in an adventure's Tiled project with those in the bundled one.
#include "server/authoring/class_defaults.h"

#include <cJSON.h>
#include <string.h>

#include "server/adventure/names.h"
#include "shared/base/memory.h"
#include "shared/map/xml.h"
#include "shared/os/system.h"

#define PROJECT_FILE "adventure.tiled-project"
#define TYPES_FILE "objecttypes.xml" // Where Tiled 1.8 keeps them.

typedef struct {
    name_set ours;   // Each "class", "class.member" and "class.member=default".
    problems *found; // NULL while those are being collected.
} comparison;

static void meet(comparison *c, source_pos where, const char *kind, const char *name, const char *value) {
    error member;
    error setting;
    error_set(&member, "%s.%s", kind, name);
    error_set(&setting, "%s=%s", member.message, value);
    if (!c->found) {
        names_add(&c->ours, kind);
        names_add(&c->ours, member.message);
        names_add(&c->ours, setting.message);
        return;
    }
    bool is_blank = !*value || strcmp(value, "0") == 0 || strcmp(value, "false") == 0;
    if (!names_have(&c->ours, kind) || names_have(&c->ours, setting.message)) return;
    if (is_blank && !names_have(&c->ours, member.message)) return;
    error warning;
    error_set(&warning, "the game ignores the default for '%s' in the class '%s': set it on each one", name, kind);
    problems_add(c->found, PROBLEM_WARNING, where, (problem_subject){0}, warning.message);
}

static const char *name_of(const cJSON *object) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(object, "name"));
    return name ? name : "";
}

static void meet_members(comparison *c, const cJSON *type) {
    const cJSON *member = NULL;
    cJSON_ArrayForEach(member, cJSON_GetObjectItem(type, "members")) {
        const cJSON *value = cJSON_GetObjectItem(member, "value");
        char *printed = cJSON_PrintUnformatted(value);
        const char *words = cJSON_IsString(value) ? value->valuestring : printed;
        if (words) meet(c, (source_pos){PROJECT_FILE, 1}, name_of(type), name_of(member), words);
        cJSON_free(printed);
    }
}

static void meet_project(comparison *c, resolver files) {
    buffer content = {0};
    cJSON *project = resolver_read(files, PROJECT_FILE, &content, &(error){0})
                         ? cJSON_ParseWithLength((const char *)content.data, content.size)
                         : NULL;
    const cJSON *type = NULL;
    cJSON_ArrayForEach(type, cJSON_GetObjectItem(project, "propertyTypes")) meet_members(c, type);
    cJSON_Delete(project);
    buffer_free(&content);
}

static void meet_object_types(comparison *c, resolver files) {
    buffer content = {0};
    xml_element root = {0};
    error ignored;
    if (resolver_read(files, TYPES_FILE, &content, &ignored))
        xml_parse(TYPES_FILE, buffer_bytes(&content), &root, &ignored);
    for (const xml_element *type = root.children; type < END_OF(root.children, root.child_count); type++)
        for (const xml_element *e = type->children; e < END_OF(type->children, type->child_count); e++)
            meet(c, e->at, xml_attribute(type, "name", ""), xml_attribute(e, "name", ""),
                 xml_attribute(e, "default", ""));
    xml_free(&root);
    buffer_free(&content);
}

void class_defaults_review(resolver adventure_files, problems *found) {
    char bundled[PATH_BYTES];
    comparison c = {0};
    if (system_asset_path(bundled, "adventure", &(error){0})) meet_project(&c, folder_resolver(bundled));
    c.found = found;
    meet_project(&c, adventure_files);
    meet_object_types(&c, adventure_files);
    names_free(&c.ours);
    problems_sort(found);
}
