// system.h: what the shells ask of the machine, and the cores never do.
#pragma once

#include "shared/os/file.h"

enum { SECRET_BYTES = 32, DATE_TEXT_BYTES = sizeof "2000-01-01 00:00:00" };

uint64_t clock_now_us(void); // Monotonic.
uint64_t clock_now_ms(void);
int64_t clock_unix_seconds(void);
void clock_format_date(int64_t unix_seconds, char out[DATE_TEXT_BYTES]); // In local time; empty if out of range.

// Paths relative to the running program, wherever it is installed: a program beside it, or an entry of its assets
// ("adventure", "ui", "fonts").
bool system_program_path(char out[PATH_BYTES], const char *program, error *err);
bool system_asset_path(char out[PATH_BYTES], const char *name, error *err);

// For a failure that ends the program, once it is printed. A Windows program that was started with a double click has
// no console that outlives it, so there this shows a message box, and waits for it to be closed.
void system_alert(const char *message);

void system_describe(error *out, int code); // In words, an errno or on Windows a code of GetLastError.
char **system_environment(void);            // "NAME=value", up to a NULL.

void system_random(uint8_t *out, size_t size); // Fit for keys.

// Reads a secret kept as one line of base64, making the file first if there is none. A damaged file is an error and
// is never replaced.
bool system_secret_file(const char *path, uint8_t secret[SECRET_BYTES], error *err);
