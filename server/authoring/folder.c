// folder.c: walks an adventure's folder, and reads what it found there.
#include "server/authoring/folder.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/os/system.h"

static bool is_within(const char *root, const char *real) {
    size_t size = strlen(root);
    return strncmp(real, root, size) == 0 && (real[size] == '/' || real[size] == '\0');
}

static bool leads_outside(const adventure_folder *f, const char *path) {
    char real[PATH_BYTES];
    return path_real(real, path, &(error){0}) && !is_within(f->path, real);
}

typedef struct {
    adventure_folder *folder;
    int entry_count;
    error *err;
} walk;

// A link to a folder above itself has no end.
static bool can_follow(const adventure_folder *f, const char *link, const char *parent) {
    char real[PATH_BYTES];
    char real_parent[PATH_BYTES];
    error ignored;
    return path_real(real, link, &ignored) && path_real(real_parent, parent, &ignored) && is_within(f->path, real) &&
           !is_within(real, real_parent);
}

// A folder within that cannot be listed counts as empty, and a file in it is reported when something needs it.
static bool walk_folder(walk *w, const char *path, int depth) {
    folder_listing listing;
    if (!folder_list(path, &listing, w->err)) return depth > 0;
    w->entry_count += listing.count;
    bool ok =
        w->entry_count <= FOLDER_MAX_ENTRIES ||
        error_set(w->err, "%s holds more than the limit of %d files and folders", w->folder->path, FOLDER_MAX_ENTRIES);
    for (const folder_entry *e = listing.all; ok && e && e < END_OF(listing.all, listing.count); e++) {
        char inner[PATH_BYTES];
        if (e->name[0] == '.' || !path_join(inner, path, e->name, w->err)) continue;
        if (e->info.is_link && !can_follow(w->folder, inner, path)) continue;
        if (e->info.kind == PATH_IS_FILE) names_add(&w->folder->files, inner + strlen(w->folder->path) + 1);
        if (e->info.kind == PATH_IS_FOLDER && depth < FOLDER_MAX_DEPTH) ok = walk_folder(w, inner, depth + 1);
    }
    folder_listing_free(&listing);
    return ok;
}

bool adventure_folder_open(adventure_folder *f, const char *path, error *err) {
    char bundled[PATH_BYTES];
    char heading[PATH_BYTES];
    *f = (adventure_folder){0};
    if (!path && !system_asset_path(bundled, "adventure", err)) return false;
    if (!path) path = bundled;
    if (!path_join(heading, path, "adventure.lua", err)) return false;
    if (!file_inspect(heading, &(file_info){0}, err))
        return error_set(err, "there is no adventure at %s: %s", path, err->message);
    if (path_real(f->path, path, err) && walk_folder(&(walk){f, 0, err}, f->path, 0)) return true;
    adventure_folder_close(f);
    return false;
}

void adventure_folder_close(adventure_folder *f) { names_free(&f->files); }

static bool read_listed(const void *context, const char *name, buffer *out, error *err) {
    const adventure_folder *f = context;
    char path[PATH_BYTES];
    if (!path_join(path, f->path, name, err)) return false;
    if (names_have(&f->files, name)) return file_read(path, RESOLVER_MAX_FILE_BYTES, out, err);
    if (leads_outside(f, path))
        return error_set(err, "%s is behind a link that leads outside the adventure's folder: copy it in", name);
    return error_set(err, "there is no %s", name);
}

resolver adventure_folder_resolver(const adventure_folder *f) { return (resolver){read_listed, f}; }
