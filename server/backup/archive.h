// archive.h: one backup. It is a copy of the database, with a table added for the data folder's small files and a
// checksum, so that this one file recovers a lost disk.
#pragma once

#include "shared/os/file.h"

enum { ARCHIVE_CHECKSUM_BYTES = 32, ARCHIVE_FILE_COUNT = 3 };

extern const char *const archive_file_names[ARCHIVE_FILE_COUNT];

typedef struct {
    int records, campaigns;
    int damaged;                              // Campaigns that were so when it was made. A survey leaves it 0.
    uint8_t checksum[ARCHIVE_CHECKSUM_BYTES]; // Of the records and the small files.
} archive_facts;

// These two only read the data folder, from any thread, and hold up no save of a server that is using it.
bool archive_survey(const char *data, archive_facts *out, error *err); // What a backup made now would hold.
bool archive_write(const char *data, const char *path, archive_facts *out,
                   error *err); // Whole and checked, or not at all.

// Reads all of it. A plain copy of a database passes too, as a backup without small files.
bool archive_check(const char *path, archive_facts *out, error *err);

typedef struct {
    buffer content[ARCHIVE_FILE_COUNT]; // Empty for one that is not there.
} archive_files;

// Of one that has been checked: makes the database that it holds at `database_path`, over any file there.
bool archive_extract(const char *path, const char *database_path, archive_files *out, error *err);
void archive_files_free(archive_files *files);
