// quote.c: quoting for sh, and for Windows' command prompt.
#include "shared/os/quote.h"

#include <string.h>

#ifdef _WIN32
#define QUOTE "\"" // No path there can hold one.
#define HARMLESS_MARKS "/._-:\\"
#else
#define QUOTE "'"
#define HARMLESS_MARKS "/._-"
#endif

void quote_path(buffer *command, const char *path) {
    static const char harmless[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" HARMLESS_MARKS;
    bytes quote = bytes_of_string(path[strspn(path, harmless)] == '\0' ? "" : QUOTE);
    buffer_append(command, quote);
    for (const char *c = path; *c; c++)
        buffer_append(command, bytes_of_string(*c == QUOTE[0] ? QUOTE "\\" QUOTE QUOTE : (char[]){*c, '\0'}));
    buffer_append(command, quote);
}
