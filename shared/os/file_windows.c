// file_windows.c: files and folders on Windows. The programs' manifest makes every call that takes a `char *` read it
// as UTF-8.
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <sddl.h>

#include "shared/base/error_windows.h"
#include "shared/base/memory.h"
#include "shared/os/file_parts.h"
#include "shared/os/system.h"

#define TICKS_BEFORE_1970 116444736000000000 // Of 100 ns, from 1601.

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { MOVE_TRIES = 50, MOVE_PAUSE_MS = 20, WRITE_BLOCK_BYTES = 1 << 24 };

struct file_lock {
    HANDLE file;
};

static bool failed(error *err, const char *doing, const char *path) {
    return error_set_last(err, "cannot %s %s", doing, path);
}

static bool was_missing(void) {
    return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
}

// For this user and the system alone, whatever the folder above allows. Give it to forget_privacy.
static SECURITY_ATTRIBUTES privacy(void) {
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    HANDLE token = NULL;
    char *id = NULL;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) ||
        !GetTokenInformation(token, TokenUser, &user, sizeof user, &(DWORD){0}) ||
        !ConvertSidToStringSidA(user.token.User.Sid, &id))
        abort(); // Out of memory.
    char rule[512];
    snprintf(rule, sizeof rule, "D:P(A;OICI;FA;;;%s)(A;OICI;FA;;;SY)", id);
    LocalFree(id);
    CloseHandle(token);
    SECURITY_ATTRIBUTES mine = {.nLength = sizeof mine};
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorA(rule, SDDL_REVISION_1, &mine.lpSecurityDescriptor, NULL))
        abort();
    return mine;
}

static void forget_privacy(SECURITY_ATTRIBUTES mine) {
    DWORD code = GetLastError();
    LocalFree(mine.lpSecurityDescriptor);
    SetLastError(code);
}

static HANDLE open_to_write(const char *path, DWORD sharing, DWORD creation, DWORD flags) {
    SECURITY_ATTRIBUTES mine = privacy();
    HANDLE file = CreateFileA(path, GENERIC_WRITE, sharing, &mine, creation, flags, NULL);
    forget_privacy(mine);
    return file;
}

// Follows links, and takes a folder too.
static HANDLE open_to_inspect(const char *path) {
    return CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

void path_use_slashes(char *path) {
    for (char *c = strchr(path, '\\'); c; c = strchr(c, '\\')) *c = '/';
}

bool path_real(char out[PATH_BYTES], const char *path, error *err) {
    HANDLE file = open_to_inspect(path);
    if (file == INVALID_HANDLE_VALUE) return failed(err, "read", path);
    char whole[PATH_BYTES];
    DWORD size = GetFinalPathNameByHandleA(file, whole, sizeof whole, 0);
    bool ok = (size > 0 && size < sizeof whole) || failed(err, "read", path);
    CloseHandle(file);
    if (!ok) return false;
    path_use_slashes(whole); // It is now //?/C:/folder, or //?/UNC/machine/share.
    bool is_remote = strncmp(whole, "//?/UNC/", strlen("//?/UNC/")) == 0;
    return path_format(out, is_remote ? "//" : "", "", whole + strlen(is_remote ? "//?/UNC/" : "//?/"), err);
}

bool path_is_absolute(const char *path) { return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':'); }

bool file_exists(const char *path) { return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES || !was_missing(); }

// OneDrive's files are reparse points too, so only the tag tells.
static bool is_link(const char *path) {
    WIN32_FIND_DATAA about;
    HANDLE search = FindFirstFileA(path, &about);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return IsReparseTagNameSurrogate(about.dwReserved0);
}

bool file_inspect(const char *path, file_info *out, error *err) {
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) return failed(err, "read", path);
    *out = (file_info){.is_link = attributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link(path)};
    HANDLE file = open_to_inspect(path);
    if (file == INVALID_HANDLE_VALUE) return out->is_link || failed(err, "read", path);
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about)) {
        uint64_t ticks = (uint64_t)about.ftLastWriteTime.dwHighDateTime << 32 | about.ftLastWriteTime.dwLowDateTime;
        out->kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_IS_FOLDER : PATH_IS_FILE;
        out->size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
        out->written_ns = (int64_t)((ticks - TICKS_BEFORE_1970) * 100);
    }
    CloseHandle(file);
    return true;
}

FILE *file_open(const char *path, error *err) {
    HANDLE file = CreateFileA(path, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        failed(err, "read", path);
        return NULL;
    }
    if (GetFileType(file) == FILE_TYPE_CHAR) { // CON.png or COM1.tmx, in any folder.
        CloseHandle(file);
        error_set(err, "cannot read %s: Windows keeps that name for a device", path);
        return NULL;
    }
    FILE *stream = _fdopen(_open_osfhandle((intptr_t)file, _O_RDONLY), "rb");
    if (!stream) abort(); // Out of memory.
    return stream;
}

static bool write_all(HANDLE file, bytes rest) {
    for (DWORD done = 0; rest.size > 0; rest = (bytes){rest.data + done, rest.size - done})
        if (!WriteFile(file, rest.data, rest.size < WRITE_BLOCK_BYTES ? (DWORD)rest.size : WRITE_BLOCK_BYTES, &done,
                       NULL))
            return false;
    return true;
}

// A virus scanner or the indexer often holds a new file open for a moment.
bool file_move(const char *from, const char *to, error *err) {
    for (int tries = 1; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
        bool may_pass = GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!may_pass || tries == MOVE_TRIES) return failed(err, "write", to);
        Sleep(MOVE_PAUSE_MS);
    }
    return true;
}

static bool name_draft(char out[PATH_BYTES], const char *start, const char *glue, error *err) {
    uint8_t luck[3];
    char suffix[2 * sizeof luck + 1];
    system_random(luck, sizeof luck);
    snprintf(suffix, sizeof suffix, "%02x%02x%02x", luck[0], luck[1], luck[2]);
    return path_format(out, start, glue, suffix, err);
}

bool file_write(const char *path, bytes content, error *err) {
    char draft[PATH_BYTES];
    if (!name_draft(draft, path, ".", err)) return false;
    HANDLE file = open_to_write(draft, 0, CREATE_NEW, 0);
    if (file == INVALID_HANDLE_VALUE) return failed(err, "write", path);
    bool ok = (write_all(file, content) && FlushFileBuffers(file)) || failed(err, "write", path);
    CloseHandle(file);
    ok = ok && file_move(draft, path, err);
    if (!ok) DeleteFileA(draft);
    return ok;
}

bool file_create(const char *path, bytes content, error *err) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return failed(err, "create", path);
    bool ok = write_all(file, content) || failed(err, "write", path);
    CloseHandle(file);
    if (!ok) DeleteFileA(path);
    return ok;
}

bool folder_create(const char *path, error *err) {
    return CreateDirectoryA(path, NULL) || failed(err, "create the folder", path);
}

bool file_write_at(const char *path, uint64_t offset, bytes content, error *err) {
    HANDLE file = open_to_write(path, SHARE_ALL, OPEN_ALWAYS, 0);
    if (file == INVALID_HANDLE_VALUE) return failed(err, "write", path);
    LARGE_INTEGER place = {.QuadPart = (LONGLONG)offset};
    bool ok =
        (SetFilePointerEx(file, place, NULL, FILE_BEGIN) && write_all(file, content)) || failed(err, "write", path);
    CloseHandle(file);
    return ok;
}

static bool is_folder(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

bool file_remove(const char *path, error *err) {
    return (is_folder(path) ? RemoveDirectoryA(path) : DeleteFileA(path)) || was_missing() ||
           failed(err, "remove", path);
}

// There is no root: what an administrator makes takes the permissions of its folder, or is theirs alone.
bool file_match_owner(const char *path, const char *model, error *err) {
    (void)path, (void)model, (void)err;
    return true;
}

file_lock *file_lock_take(const char *path, bool *is_taken, error *err) {
    file_lock lock = {open_to_write(path, FILE_SHARE_READ, OPEN_ALWAYS, 0)};
    *is_taken = lock.file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
    if (lock.file != INVALID_HANDLE_VALUE) return memory_copy(&lock, 1, sizeof lock);
    failed(err, "lock", path);
    return NULL;
}

void file_lock_release(file_lock *lock) {
    if (lock) CloseHandle(lock->file);
    free(lock);
}

// What comes before the first real folder, such as C: or //machine, cannot be made, so only the last step may fail.
bool folder_make(const char *path, error *err) {
    if (is_folder(path)) return true;
    char partial[PATH_BYTES];
    if (!path_join(partial, path, "", err)) return false;
    SECURITY_ATTRIBUTES mine = privacy();
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!CreateDirectoryA(partial, &mine)) failed(err, "create the folder", path);
        *slash = '/';
    }
    forget_privacy(mine);
    return is_folder(path);
}

// Only trying tells.
bool folder_check_writable(const char *path, error *err) {
    char trial[PATH_BYTES];
    if (!name_draft(trial, path, "/.", err)) return false;
    HANDLE file = open_to_write(trial, 0, CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE);
    return file == INVALID_HANDLE_VALUE ? failed(err, "write in the folder", path) : CloseHandle(file);
}

bool folder_read_names(const char *path, folder_listing *out, error *err) {
    char pattern[PATH_BYTES];
    wchar_t wide_pattern[PATH_BYTES];
    if (!path_join(pattern, path, "*", err)) return false;
    MultiByteToWideChar(CP_ACP, 0, pattern, -1, wide_pattern, PATH_BYTES);
    WIN32_FIND_DATAW entry; // The narrow one has no room for a long name in UTF-8.
    HANDLE search = FindFirstFileW(wide_pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) return failed(err, "read the folder", path);
    do {
        char name[3 * MAX_PATH];
        if (WideCharToMultiByte(CP_ACP, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL))
            folder_listing_add(out, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}
