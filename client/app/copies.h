// copies.h: a folder with the latest save of each party that the player has played on another's server. NAME.save is
// the save as it came, fit for `whenfolk-server --import`; NAME.txt names its party and its server, a line each.
#pragma once

#include "protocol/link/invite.h"
#include "shared/base/text.h"
#include "shared/os/file.h"

enum { MAX_COPIES = 32, COPY_FILE_BYTES = 256 };

typedef struct {
    char party[NAME_BYTES];
    char server[INVITE_TEXT_BYTES]; // HOST:PORT
} copy_label;

// Replaces this party's copy from the server with that key, all or nothing. Beyond MAX_COPIES the oldest is deleted.
// It waits for the disk.
bool copies_write(const char *folder, fingerprint server, const copy_label *label, bytes save, error *err);

typedef struct {
    char file[COPY_FILE_BYTES]; // Within the folder.
    int64_t written_ns;         // Since 1970.
    copy_label label;           // Empty if it is lost or damaged: the save may still be good.
} kept_copy;

typedef struct {
    int count;
    kept_copy all[MAX_COPIES]; // Newest first.
} copy_list;

void copies_list(const char *folder, copy_list *out); // A folder that cannot be read has none.
