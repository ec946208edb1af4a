// file_reader.h: reads parts of an adventure's files for downloads, on a thread of its own.
#pragma once

#include "server/core/downloads.h"
#include "server/host/log.h"

typedef struct file_reader file_reader;

file_reader *file_reader_create(const char *folder, logger *log, error *err); // Borrows both. NULL on failure.
void file_reader_destroy(file_reader *r);                                     // Accepts NULL.
read_service file_reader_service(file_reader *r);
