// ini_cursor.h: the settings of an INI file as people save it: any line ends, indenting, quotes and comments.
#pragma once

#include "shared/base/bytes.h"

enum { INI_LINE_MAX_BYTES = 199 }; // Of a setting, without its comment.

typedef enum { INI_FINE, INI_NOT_TEXT, INI_TOO_LONG, INI_MALFORMED } ini_fault;

typedef struct {
    bytes unread; // Start with the whole file here, and the rest zero.
    int line;
    ini_fault fault;
    char section[INI_LINE_MAX_BYTES + 1], key[INI_LINE_MAX_BYTES + 1], value[INI_LINE_MAX_BYTES + 1];
} ini_cursor;

// Moves to the next line that is a setting or has a fault; false at the end. A fault costs that line alone.
bool ini_cursor_next(ini_cursor *r);
