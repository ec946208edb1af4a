// file_posix.c: files and folders on POSIX.
#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/os/file_parts.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static_assert(PATH_BYTES >= PATH_MAX, "realpath fills up to PATH_MAX");

struct file_lock {
    int descriptor;
};

static bool failed(error *err, const char *doing, const char *path) {
    return error_set(err, "cannot %s %s: %s", doing, path, strerror(errno));
}

void path_use_slashes(char *path) { (void)path; }

bool path_real(char out[PATH_BYTES], const char *path, error *err) {
    return realpath(path, out) || failed(err, "read", path);
}

bool path_is_absolute(const char *path) { return path[0] == '/'; }

bool file_exists(const char *path) { return access(path, F_OK) == 0 || errno != ENOENT; }

bool file_inspect(const char *path, file_info *out, error *err) {
    struct stat about;
    if (lstat(path, &about) != 0) return failed(err, "read", path);
    *out = (file_info){.is_link = S_ISLNK(about.st_mode)};
    if (out->is_link && stat(path, &about) != 0) return true;
    out->kind = S_ISREG(about.st_mode) ? PATH_IS_FILE : S_ISDIR(about.st_mode) ? PATH_IS_FOLDER : PATH_IS_OTHER;
    out->size = (uint64_t)about.st_size;
    out->written_ns = (int64_t)((uint64_t)about.st_mtim.tv_sec * 1000000000 + (uint64_t)about.st_mtim.tv_nsec);
    return true;
}

FILE *file_open(const char *path, error *err) {
    FILE *file = fopen(path, "rbe");
    if (!file) failed(err, "read", path);
    return file;
}

static bool write_and_close(int descriptor, bytes content) {
    FILE *file = fdopen(descriptor, "wb");
    if (!file) abort(); // Out of memory.
    bool ok = (content.size == 0 || fwrite(content.data, content.size, 1, file) == 1) && fflush(file) == 0 &&
              fsync(descriptor) == 0;
    return fclose(file) == 0 && ok;
}

// A rename is only as durable as the folder that holds it.
static void sync_folder_of(const char *path) {
    char *own = memory_copy_string(path);
    int folder = open(dirname(own), O_RDONLY | O_CLOEXEC);
    free(own);
    if (folder < 0) return;
    fsync(folder);
    close(folder);
}

bool file_move(const char *from, const char *to, error *err) {
    if (rename(from, to) != 0) return failed(err, "write", to);
    sync_folder_of(to);
    return true;
}

bool file_write(const char *path, bytes content, error *err) {
    char draft[PATH_BYTES];
    if (!path_format(draft, path, ".", "XXXXXX", err)) return false;
    int descriptor = mkostemp(draft, O_CLOEXEC);
    if (descriptor < 0) return failed(err, "write", path);
    bool ok = (write_and_close(descriptor, content) || failed(err, "write", path)) && file_move(draft, path, err);
    if (!ok) unlink(draft);
    return ok;
}

bool file_create(const char *path, bytes content, error *err) {
    FILE *file = fopen(path, "wbxe");
    if (!file) return failed(err, "create", path);
    bool is_written = content.size == 0 || fwrite(content.data, content.size, 1, file) == 1;
    bool ok = (fclose(file) == 0 && is_written) || failed(err, "write", path);
    if (!ok) unlink(path);
    return ok;
}

bool folder_create(const char *path, error *err) {
    return mkdir(path, 0777) == 0 || failed(err, "create the folder", path);
}

bool file_write_at(const char *path, uint64_t offset, bytes content, error *err) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) return failed(err, "write", path);
    size_t done = 0;
    for (ssize_t size = 1; done < content.size && size > 0; done += size > 0 ? size : 0)
        size = pwrite(descriptor, content.data + done, content.size - done, (off_t)(offset + done));
    bool ok = done == content.size || failed(err, "write", path);
    close(descriptor);
    return ok;
}

bool file_remove(const char *path, error *err) {
    return remove(path) == 0 || errno == ENOENT || failed(err, "remove", path);
}

bool file_match_owner(const char *path, const char *model, error *err) {
    struct stat about;
    return geteuid() != 0 || (stat(model, &about) == 0 && lchown(path, about.st_uid, about.st_gid) == 0) ||
           failed(err, "set the owner of", path);
}

file_lock *file_lock_take(const char *path, bool *is_taken, error *err) {
    file_lock lock = {open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    *is_taken = false;
    if (lock.descriptor >= 0 && flock(lock.descriptor, LOCK_EX | LOCK_NB) == 0)
        return memory_copy(&lock, 1, sizeof lock);
    *is_taken = errno == EWOULDBLOCK;
    failed(err, "lock", path);
    if (lock.descriptor >= 0) close(lock.descriptor);
    return NULL;
}

void file_lock_release(file_lock *lock) {
    if (lock) close(lock->descriptor);
    free(lock);
}

bool folder_make(const char *path, error *err) {
    char partial[PATH_BYTES];
    if (!path_join(partial, path, "", err)) return false;
    for (char *slash = strchr(partial + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial, 0700) != 0 && errno != EEXIST) return failed(err, "create the folder", partial);
        *slash = '/';
    }
    return access(partial, F_OK) == 0 || failed(err, "create the folder", path); // Its last '/' rules out a file.
}

bool folder_check_writable(const char *path, error *err) {
    return access(path, W_OK) == 0 || failed(err, "write in the folder", path);
}

bool folder_read_names(const char *path, folder_listing *out, error *err) {
    DIR *folder = opendir(path);
    if (!folder) return failed(err, "read the folder", path);
    for (const struct dirent *entry; (entry = readdir(folder));) folder_listing_add(out, entry->d_name);
    closedir(folder);
    return true;
}
