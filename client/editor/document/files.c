// files.c: a document on disk: opening, saving, noticing other programs, and the recovery file.
#include "client/editor/document/inside.h"

#include <glib/gstdio.h>

#include "shared/base/memory.h"
#include "shared/map/limits.h"
#include "shared/os/file.h"

#define BLANK_MAP                                                                                                      \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                                     \
    "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "           \
    "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"1\">\n"                        \
    " <layer id=\"1\" name=\"ground\" width=\"%d\" height=\"%d\">\n"                                                   \
    "  <data encoding=\"csv\">\n%s\n</data>\n"                                                                         \
    " </layer>\n"                                                                                                      \
    " <objectgroup id=\"2\" name=\"actors\"/>\n"                                                                       \
    "</map>\n"

static char *find_adventure(const char *path) {
    char *folder = g_path_get_dirname(path);
    g_autofree char *mark = g_build_filename(folder, "adventure.lua", NULL);
    if (g_file_test(mark, G_FILE_TEST_EXISTS)) return folder;
    char *higher = strcmp(folder, path) == 0 ? NULL : find_adventure(folder);
    g_free(folder);
    return higher;
}

// Each folder of maps has a folder of recovery files, which have the maps' own names.
static char *recovery_folder(const char *maps_folder) {
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, maps_folder, -1);
    return g_build_filename(g_get_user_state_dir(), "whenfolk", "recovery", digest, NULL);
}

static document *document_at(const char *path) {
    document *d = memory_alloc(1, sizeof *d);
    d->path = g_canonicalize_filename(path, NULL);
    d->adventure = find_adventure(d->path);
    d->root = d->adventure ? g_strdup(d->adventure) : g_strndup(d->path, g_path_skip_root(d->path) - d->path);
    d->name = d->path + strlen(d->root);
    d->name += *d->name == '/';
    g_autofree char *file = g_path_get_basename(d->path);
    g_autofree char *folder = g_path_get_dirname(d->path);
    g_autofree char *recoveries = recovery_folder(folder);
    d->map_id = g_strndup(file, strlen(file) - (g_str_has_suffix(file, ".tmx") ? strlen(".tmx") : 0));
    d->recovery_path = g_build_filename(recoveries, file, NULL);
    d->recovery_is_older = g_file_test(d->recovery_path, G_FILE_TEST_EXISTS);
    return d;
}

static void remove_own_recovery(document *d) {
    if (d->recovery_revision) g_unlink(d->recovery_path);
    d->recovery_revision = 0;
}

void document_close(document *d) {
    if (!d) return;
    remove_own_recovery(d);
    edition_destroy(d->now);
    if (d->watchers) g_array_unref(d->watchers);
    char *strings[] = {d->path, d->adventure, d->map_id, d->root, d->disk_digest, d->disk_stamp, d->recovery_path};
    for (int i = 0; i < COUNT_OF(strings); i++) g_free(strings[i]);
    free(d);
}

static char *digest_of(bytes content) {
    return g_compute_checksum_for_data(G_CHECKSUM_SHA1, content.data, content.size);
}

static void remember_file(document *d, bytes content) {
    g_free(d->disk_digest);
    d->disk_digest = digest_of(content);
    g_clear_pointer(&d->disk_stamp, g_free);
    d->disk_count++;
}

static bool become(document *d, bytes text, bool is_saved, error *err) {
    edition *fresh = edition_read(d, text, err);
    if (!fresh) return false;
    edition *old = d->now;
    d->now = fresh;
    if (!is_saved) fresh->history.saved = -1;
    fresh->history.revision = old ? old->history.revision + 1 : 1;
    if (is_saved) remember_file(d, text);
    document_announce(d, (document_change){.replaced = true, .forgets_history = true});
    edition_destroy(old);
    return true;
}

static bool become_file(document *d, const char *path, bool is_saved, error *err) {
    buffer text = {0};
    bool ok = file_read(path, MAP_MAX_BYTES, &text, err) && become(d, buffer_bytes(&text), is_saved, err);
    buffer_free(&text);
    return ok;
}

bool document_revert(document *d, error *err) { return become_file(d, d->path, true, err); }

document *document_open(const char *path, error *err) {
    document *d = document_at(path);
    if (document_revert(d, err)) return d;
    document_close(d);
    return NULL;
}

static bool become_blank(document *d, int columns, int rows, error *err) {
    if (g_file_test(d->path, G_FILE_TEST_EXISTS)) return error_set(err, "%s exists already", d->path);
    if (columns < 1 || rows < 1 || columns > MAP_MAX_TILES || rows > MAP_MAX_TILES)
        return error_set(err, "a map has from 1 to %d tiles a side", MAP_MAX_TILES);
    g_autoptr(GString) cells = g_string_new("0");
    for (int i = 1; i < columns * rows; i++) g_string_append(cells, i % columns ? ",0" : ",\n0");
    g_autofree char *text =
        g_strdup_printf(BLANK_MAP, columns, rows, TILE_PIXELS, TILE_PIXELS, columns, rows, cells->str);
    return become(d, bytes_of_string(text), false, err);
}

document *document_create(const char *path, int columns, int rows, error *err) {
    document *d = document_at(path);
    if (become_blank(d, columns, rows, err)) return d;
    document_close(d);
    return NULL;
}

bool authored_file_replace(const char *path, bytes content, error *err) {
    char real[PATH_BYTES];
    const char *target = realpath(path, real) ? real : path;
    GStatBuf old;
    bool exists = g_stat(target, &old) == 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(target, (const char *)content.data, (gssize)content.size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, &cause))
        return error_set(err, "cannot save %s: %s", path, cause->message);
    if (exists) g_chmod(target, old.st_mode & 0777);
    return true;
}

bool document_write_checked(const document *d, buffer *out, error *err) {
    document_write(d, out);
    return out->size <= MAP_MAX_BYTES ||
           error_set(err, "cannot save %s: it would pass the limit of %d MiB", d->path, MAP_MAX_BYTES >> 20);
}

bool document_save(document *d, error *err) {
    buffer text = {0};
    bool ok = document_write_checked(d, &text, err) && authored_file_replace(d->path, buffer_bytes(&text), err);
    if (ok) remember_file(d, buffer_bytes(&text));
    buffer_free(&text);
    if (!ok) return false;
    history_mark_saved(&d->now->history);
    remove_own_recovery(d);

    document_announce(d, (document_change){0});
    return true;
}

int document_disk_count(const document *d) { return d->disk_count; }

bool document_changed_on_disk(document *d) {
    GStatBuf now;
    if (g_stat(d->path, &now) != 0) return d->disk_digest != NULL;
    g_autofree char *stamp = g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)now.st_ino, (intmax_t)now.st_size,
                                             (intmax_t)now.st_mtim.tv_sec, now.st_mtim.tv_nsec);
    if (g_strcmp0(stamp, d->disk_stamp) == 0) return d->differs_on_disk;
    buffer text = {0};
    error ignored;
    g_autofree char *digest =
        file_read(d->path, MAP_MAX_BYTES, &text, &ignored) ? digest_of(buffer_bytes(&text)) : NULL;
    buffer_free(&text);
    g_free(d->disk_stamp);
    d->disk_stamp = g_steal_pointer(&stamp);
    d->differs_on_disk = g_strcmp0(digest, d->disk_digest) != 0;
    return d->differs_on_disk;
}

// New work needs the place of an earlier run's that was neither recovered nor discarded.
static bool set_older_recovery_aside(document *d, error *err) {
    g_autofree char *aside = g_strconcat(d->recovery_path, ".older", NULL);
    if (d->recovery_is_older && file_exists(d->recovery_path) && !file_move(d->recovery_path, aside, err)) return false;
    d->recovery_is_older = false;
    return true;
}

bool document_keep_recovery(document *d, error *err) {
    uint64_t revision = d->now->history.revision;
    if (!document_is_modified(d)) remove_own_recovery(d);
    if (!document_is_modified(d) || d->recovery_revision == revision) return true;
    if (!set_older_recovery_aside(d, err)) return false;
    g_autofree char *folder = g_path_get_dirname(d->recovery_path);
    buffer text = {0};
    document_write(d, &text);
    bool ok = folder_make(folder, err) && file_write(d->recovery_path, buffer_bytes(&text), err);
    buffer_free(&text);
    if (ok) d->recovery_revision = revision;
    return ok;
}

bool document_has_recovery(const document *d) { return d->recovery_is_older; }

static bool was_written_after(const char *path, const char *other) {
    file_info a;
    file_info b;
    return file_inspect(path, &a, &(error){0}) && file_inspect(other, &b, &(error){0}) && a.written_ns > b.written_ns;
}

bool document_recover(document *d, error *err) {
    if (!become_file(d, d->recovery_path, false, err)) return false;
    if (was_written_after(d->path, d->recovery_path)) remember_file(d, bytes_of_string("")); // We never saw it.
    d->recovery_is_older = false;
    d->recovery_revision = d->now->history.revision;
    return true;
}

void document_discard_recovery(document *d) {
    if (d->recovery_is_older) g_unlink(d->recovery_path);
    d->recovery_is_older = false;
}
