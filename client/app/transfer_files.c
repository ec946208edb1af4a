// transfer_files.c: names, writes and checks exported files.
#include "client/app/transfer_files.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/os/system.h"

enum { KEY_FILE_MAX_BYTES = 1024, MAX_NAMESAKES = 10000 };

bool transfer_free_path(const profile *player, const char *name, const char *suffix, char out[PATH_BYTES], error *err) {
    if (!folder_make(player->transfer_folder, err)) return false;
    char stem[NAME_BYTES];
    TEXT_COPY(stem, name);
    for (char *c = stem; *c; c++)
        if (strchr("/\\:*?\"<>|", *c) || (c == stem && *c == '.')) *c = '_';
    char file[2 * NAME_BYTES];
    snprintf(file, sizeof file, "%s%s", stem, suffix);
    for (int number = 2; number < MAX_NAMESAKES; number++) {
        if (!path_join(out, player->transfer_folder, file, err)) return false;
        if (!file_exists(out)) return true;
        snprintf(file, sizeof file, "%s (%d)%s", stem, number, suffix);
    }
    return error_set(err, "cannot find a free name in %s", player->transfer_folder);
}

bool transfer_is_key(const char *path) {
    // A profile's own is named just "key".
    return path_ends_with(path, KEY_SUFFIX) || path_ends_with(path, "/key") || path_ends_with(path, "\\key");
}

static bool tell(trouble *report, bool ok, const char *if_so, const char *if_not) {
    report->words = text_of(ok ? if_so : if_not);
    return ok;
}

// Leaves the path in `cause` if it succeeds.
static bool write_new(const char *path, bytes content, error *cause) {
    if (file_exists(path)) return error_set(cause, "%s already exists, or cannot be reached", path);
    error_set(cause, "%s", path);
    return file_write(path, content, cause);
}

static bool copy_key(const char *from, const char *to, error *cause) {
    buffer line = {0};
    bool ok = file_read(from, KEY_FILE_MAX_BYTES, &line, cause) && write_new(to, buffer_bytes(&line), cause);
    buffer_free(&line);
    return ok;
}

bool transfer_write_campaign(const char *path, const char *party, bytes save, trouble *report) {
    bool ok = tell(report, write_new(path, save, &report->cause), MESSAGE_ID("The campaign of *{1}* is in this file:"),
                   MESSAGE_ID("The campaign of *{1}* could not be exported."));
    text_add_literal(&report->words, party);
    return ok;
}

bool transfer_export_key(const profile *player, const char *path, trouble *report) {
    return tell(report, copy_key(player->key_path, path, &report->cause),
                MESSAGE_ID("Your key is in this file. Whoever has it can play as you, so keep it to yourself."),
                MESSAGE_ID("Your key could not be exported."));
}

static bool replace_key(const profile *player, bytes line, error *cause) {
    char kept[PATH_BYTES];
    if (file_exists(player->key_path) &&
        !(transfer_free_path(player, "previous", KEY_SUFFIX, kept, cause) && copy_key(player->key_path, kept, cause)))
        return false;
    return file_write(player->key_path, line, cause);
}

static bool adopt_key(profile *player, const char *path, bytes line, trouble *report) {
    uint8_t secret[SECRET_BYTES];
    if (!system_secret_file(path, secret, &(error){0})) {
        error_set(&report->cause, "%s", path);
        report->words = text_of(MESSAGE_ID("That file is damaged or not a key. Your key is unchanged."));
        return false;
    }
    if (sodium_memcmp(secret, player->keys.secret, sizeof secret) == 0) {
        report->words = text_of(MESSAGE_ID("That is your key already."));
        return true;
    }
    if (!replace_key(player, line, &report->cause)) return false;
    player->keys = key_pair_from_secret(secret);
    report->words = text_of(report->cause.message[0]
                                ? MESSAGE_ID("Servers now know you by the imported key. Your previous one is here:")
                                : MESSAGE_ID("Servers now know you by the imported key."));
    return true;
}

bool transfer_import_key(profile *player, const char *path, trouble *report) {
    *report = (trouble){text_of(MESSAGE_ID("The key could not be imported. Yours is unchanged."))};
    buffer line = {0};
    bool ok = file_read(path, KEY_FILE_MAX_BYTES, &line, &report->cause) &&
              adopt_key(player, path, buffer_bytes(&line), report);
    buffer_free(&line);
    return ok;
}
