// copies.c: the files of the copies. Their names are hashes, so a server chooses no part of a path.
#include "client/app/copies.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAVE_SUFFIX ".save"
#define BYTE_ORDER_MARK "\ufeff"

enum { HASH_BYTES = crypto_generichash_BYTES_MIN, LABEL_FILE_MAX_BYTES = 1024 };

static void name_file(fingerprint server, const char *party, char out[COPY_FILE_BYTES]) {
    char folded[FOLDED_NAME_BYTES];
    text_fold_name(party, folded);
    uint8_t hash[HASH_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)folded, strlen(folded), server.bytes, sizeof server.bytes);
    char hex[2 * HASH_BYTES + 1];
    snprintf(out, COPY_FILE_BYTES, "%s" SAVE_SUFFIX, sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
}

static bool label_path(char out[PATH_BYTES], const char *folder, const char *file, error *err) {
    char name[COPY_FILE_BYTES];
    snprintf(name, sizeof name, "%.*s.txt", (int)(strlen(file) - strlen(SAVE_SUFFIX)), file);
    return path_join(out, folder, name, err);
}

static copy_label parse_label(char *lines) {
    if (strncmp(lines, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) lines += strlen(BYTE_ORDER_MARK);
    char *rest = NULL;
    const char *party = strtok_r(lines, "\r\n", &rest);
    const char *server = party ? strtok_r(NULL, "\r\n", &rest) : NULL;
    copy_label label = {0};
    invite place;
    if (!server || !text_is_name(party) || !invite_parse(server, &place, &(error){0})) return label;
    TEXT_COPY(label.party, party);
    invite_format(&place, label.server);
    return label;
}

static copy_label read_label(const char *folder, const char *file) {
    char path[PATH_BYTES];
    buffer lines = {0};
    error ignored;
    bool ok = label_path(path, folder, file, &ignored) && file_read(path, LABEL_FILE_MAX_BYTES, &lines, &ignored);
    buffer_append(&lines, (bytes){(const uint8_t *)"", 1});
    copy_label label = ok ? parse_label((char *)lines.data) : (copy_label){0};
    buffer_free(&lines);
    return label;
}

static int newest_first(const void *first, const void *second) {
    int64_t a = ((const kept_copy *)first)->written_ns;
    int64_t b = ((const kept_copy *)second)->written_ns;
    return (a < b) - (a > b);
}

// Fills `found` with a kept_copy for every save, unlabelled, and returns how many.
static int find_saves(const char *folder, buffer *found) {
    folder_listing listing;
    folder_list(folder, &listing, &(error){0});
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        const folder_entry *entry = &listing.all[i];
        if (entry->info.kind != PATH_IS_FILE || !path_ends_with(entry->name, SAVE_SUFFIX)) continue;
        kept_copy copy = {.written_ns = entry->info.written_ns};
        TEXT_COPY(copy.file, entry->name);
        buffer_append(found, (bytes){(const uint8_t *)&copy, sizeof copy});
        count++;
    }
    folder_listing_free(&listing);
    if (count > 0) qsort(found->data, count, sizeof(kept_copy), newest_first);
    return count;
}

void copies_list(const char *folder, copy_list *out) {
    buffer found = {0};
    int count = find_saves(folder, &found);
    for (out->count = 0; out->count < count && out->count < MAX_COPIES; out->count++) {
        kept_copy *copy = &out->all[out->count];
        *copy = ((const kept_copy *)found.data)[out->count];
        copy->label = read_label(folder, copy->file);
    }
    buffer_free(&found);
}

// `latest` stays whatever its date says, for the clock may have been set back.
static void delete_oldest(const char *folder, const char *latest) {
    buffer found = {0};
    int count = find_saves(folder, &found);
    for (int i = 0, others = 0; i < count; i++) {
        const char *file = ((const kept_copy *)found.data)[i].file;
        if (strcmp(file, latest) == 0 || ++others < MAX_COPIES) continue;
        char path[PATH_BYTES];
        if (path_join(path, folder, file, &(error){0})) file_remove(path, &(error){0});
        if (label_path(path, folder, file, &(error){0})) file_remove(path, &(error){0});
    }
    buffer_free(&found);
}

static bool write_label(const char *folder, const char *file, const copy_label *label, error *err) {
    copy_label before = read_label(folder, file);
    if (strcmp(before.party, label->party) == 0 && strcmp(before.server, label->server) == 0) return true;
    char path[PATH_BYTES];
    char lines[LABEL_FILE_MAX_BYTES];
    snprintf(lines, sizeof lines, "%s\n%s\n", label->party, label->server);
    return label_path(path, folder, file, err) && file_write(path, bytes_of_string(lines), err);
}

bool copies_write(const char *folder, fingerprint server, const copy_label *label, bytes save, error *err) {
    char file[COPY_FILE_BYTES];
    char path[PATH_BYTES];
    name_file(server, label->party, file);
    if (!folder_make(folder, err) || !path_join(path, folder, file, err) || !file_write(path, save, err)) return false;
    delete_oldest(folder, file);
    return write_label(folder, file, label, err);
}
