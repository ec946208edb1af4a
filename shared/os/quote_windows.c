// quote_windows.c: quoting for the command prompt. No path can hold a quote there.
#include <string.h>

#include "shared/os/quote.h"

void quote_path(buffer *command, const char *path) {
    bool is_plain = path[strspn(path, NEEDS_NO_QUOTES ":\\")] == '\0';
    if (!is_plain) buffer_append(command, bytes_of_string("\""));
    buffer_append(command, bytes_of_string(path));
    if (is_plain) return;
    bool escapes_the_quote = path[strlen(path) - 1] == '\\';
    buffer_append(command, bytes_of_string(escapes_the_quote ? "\\\"" : "\""));
}
