// system_posix.c: the clocks and the program's place on POSIX.
#include <libgen.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char **environ;
#endif

#include "shared/os/system.h"

uint64_t clock_now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000 + (uint64_t)now.tv_nsec / 1000;
}

bool system_program_path(char out[PATH_BYTES], const char *program, error *err) {
    char link[PATH_BYTES] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    char self[PATH_BYTES];
    if (!path_real(self, link, err)) return error_set(err, "cannot find this program: %s", err->message);
    return path_join(out, dirname(self), program, err);
}

bool system_asset_path(char out[PATH_BYTES], const char *name, error *err) {
    char assets[PATH_BYTES];
    return system_program_path(assets, "../share/whenfolk", err) && path_join(out, assets, name, err);
}

void system_describe(error *out, int code) { error_set(out, "%s", strerror(code)); }

char **system_environment(void) { return environ; }

void system_alert(const char *message) { (void)message; }
