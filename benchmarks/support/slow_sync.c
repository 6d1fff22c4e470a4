// Loaded with LD_PRELOAD, it delays each sync to the disk, and adds a byte to a file to count it.
// disk.py compiles it, and defines DELAY_MS and TALLY.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

static int sync_slowly(long call, int file) {
    int tally = open(TALLY, O_WRONLY | O_APPEND);
    write(tally, ".", 1);
    close(tally);
    usleep(1000 * DELAY_MS);
    return syscall(call, file);
}

int fsync(int file) { return sync_slowly(SYS_fsync, file); }

int fdatasync(int file) { return sync_slowly(SYS_fdatasync, file); }
