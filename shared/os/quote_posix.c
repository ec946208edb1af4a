// quote_posix.c: quoting for sh.
#include <string.h>

#include "shared/os/quote.h"

void quote_path(buffer *command, const char *path) {
    bytes quote = bytes_of_string(path[strspn(path, NEEDS_NO_QUOTES)] == '\0' ? "" : "'");
    buffer_append(command, quote);
    for (const char *c = path; *c; c++)
        buffer_append(command, bytes_of_string(*c == '\'' ? "'\\''" : (char[]){*c, '\0'}));
    buffer_append(command, quote);
}
