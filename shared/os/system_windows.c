// system_windows.c: the clock, the program's place and its standard streams on Windows.
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "shared/base/error_windows.h"
#include "shared/os/system.h"

static bool has_stream(DWORD which) { return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN; }

static bool is_windowed(void) {
    const char *image = (const char *)GetModuleHandleA(NULL);
    const IMAGE_NT_HEADERS *headers = (const void *)(image + ((const IMAGE_DOS_HEADER *)image)->e_lfanew);
    return headers->OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_GUI;
}

// A windowed program has no streams unless they were redirected, even when it is started from a console.
static void borrow_console(void) {
    bool has_output = has_stream(STD_OUTPUT_HANDLE);
    bool has_errors = has_stream(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
    if (!has_output) freopen("CONOUT$", "w", stdout);
    if (!has_errors) freopen("CONOUT$", "w", stderr);
}

// Before main, so that every program prints the same bytes as on any other system.
__attribute__((constructor)) static void prepare_streams(void) {
    if (is_windowed()) borrow_console();
    SetConsoleOutputCP(CP_UTF8);
    if (has_stream(STD_OUTPUT_HANDLE)) _setmode(_fileno(stdout), _O_BINARY);
    if (has_stream(STD_ERROR_HANDLE)) _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0); // The C library would hold back what goes to a file or a pipe.
}

// mingw's printf hands a console one byte at a time, which is slow and tears UTF-8 apart. The linker puts these in its
// place.
int print_whole_to(FILE *stream, const char *format, va_list args) __asm__("__wrap___mingw_vfprintf")
    __attribute__((format(gnu_printf, 2, 0)));
int print_whole(const char *format, va_list args) __asm__("__wrap___mingw_vprintf")
    __attribute__((format(gnu_printf, 1, 0)));

int print_whole_to(FILE *stream, const char *format, va_list args) {
    char *whole = NULL;
    int size = vasprintf(&whole, format, args);
    if (size < 0) return size;
    bool ok = _isatty(_fileno(stream)) ? fflush(stream) == 0 && _write(_fileno(stream), whole, size) == size
                                       : fputs(whole, stream) >= 0;
    free(whole);
    return ok ? size : -1;
}

int print_whole(const char *format, va_list args) { return print_whole_to(stdout, format, args); }

uint64_t clock_now_us(void) {
    LARGE_INTEGER now;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return now.QuadPart / rate.QuadPart * 1000000 + now.QuadPart % rate.QuadPart * 1000000 / rate.QuadPart;
}

static bool beside_this_program(char out[PATH_BYTES], const char *name, const char *suffix, error *err) {
    char self[PATH_BYTES];
    DWORD size = GetModuleFileNameA(NULL, self, sizeof self);
    if (size == 0 || size == sizeof self) return error_set_last(err, "cannot find this program");
    *strrchr(self, '\\') = '\0';
    char file[PATH_BYTES];
    snprintf(file, sizeof file, "%s%s", name, suffix);
    return path_join(out, self, file, err);
}

bool system_program_path(char out[PATH_BYTES], const char *program, error *err) {
    return beside_this_program(out, program, ".exe", err);
}

bool system_asset_path(char out[PATH_BYTES], const char *name, error *err) {
    return beside_this_program(out, "assets/", name, err);
}

void system_describe(error *out, int code) { error_describe(out, code); }

char **system_environment(void) { return _environ; }

static bool is_printed_in_vain(void) {
    if (is_windowed()) return !has_stream(STD_ERROR_HANDLE);
    bool is_console = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &(DWORD){0});
    return is_console && GetConsoleProcessList(&(DWORD){0}, 1) == 1; // It closes with its only process.
}

void system_alert(const char *message) {
    if (is_printed_in_vain()) MessageBoxA(NULL, message, "Whenfolk", MB_ICONERROR | MB_SETFOREGROUND);
}
