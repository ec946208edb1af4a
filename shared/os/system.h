// system.h: what the shells ask of the machine, and the cores never do.
#pragma once

#include "shared/os/file.h"

enum { SECRET_BYTES = 32 };

uint64_t clock_now_us(void); // Monotonic.
uint64_t clock_now_ms(void);

// Paths relative to the running program, wherever it is installed: a program beside it, or an entry of its assets
// ("adventure", "ui", "fonts").
bool system_program_path(char out[PATH_BYTES], const char *program, error *err);
bool system_asset_path(char out[PATH_BYTES], const char *name, error *err);

void system_random(uint8_t *out, size_t size); // Fit for keys.

// Reads a secret kept as one line of base64, making the file first if there is none. A damaged file is an error and
// is never replaced.
bool system_secret_file(const char *path, uint8_t secret[SECRET_BYTES], error *err);
