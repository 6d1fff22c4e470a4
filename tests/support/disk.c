// Loaded into a server with LD_PRELOAD, this stands between SQLite and the disk. See disk.py.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(function) ((typeof(&function))dlsym(RTLD_NEXT, #function))

// If the file is a write-ahead log, gives the path of its link.
static int find_link(int file, char link[PATH_MAX]) {
    char descriptor[32];
    snprintf(descriptor, sizeof descriptor, "/proc/self/fd/%d", file);
    ssize_t length = readlink(descriptor, link, PATH_MAX - sizeof ".unsynced");
    if (length < 4 || memcmp(link + length - 4, "-wal", 4)) return 0;
    strcpy(link + length, ".unsynced");
    return 1;
}

// The link's target is the offset of the first write since the last sync. Later writes find it made.
ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
    char link[PATH_MAX], target[32];
    snprintf(target, sizeof target, "%lld", (long long)offset);
    if (find_link(file, link) && symlink(target, link) && errno != EEXIST) abort();
    return REAL(pwrite64)(file, bytes, count, offset);
}

static int sync_with(int (*real)(int), int file) {
    char link[PATH_MAX];
    usleep(1000 * atoi(getenv("DISK_SYNC_MS")));
    if (!access(getenv("DISK_BROKEN_WHILE"), F_OK)) {
        errno = EIO;
        return -1;
    }
    if (find_link(file, link)) unlink(link);
    return real(file);
}

int fsync(int file) { return sync_with(REAL(fsync), file); }

int fdatasync(int file) { return sync_with(REAL(fdatasync), file); }
