/* The locks of platform.h. */
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/platform.h"

static int control_lock(int descriptor, int command, short type, off_t start, off_t size)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = size};
    return fcntl(descriptor, command, &lock) == 0 ? lock.l_type : -1;
}

/* Version 1.0 takes these very locks, and may be running at the same time. */
#ifdef HAVE_LINUX_LOCKS
enum { SET_LOCK = F_OFD_SETLK, GET_LOCK = F_OFD_GETLK };

bool platform_lock_file(int descriptor)
{
    return platform_lock_range(descriptor, 0, 0);
}

bool platform_file_is_locked(int descriptor)
{
    return platform_range_is_locked(descriptor, 0, 0);
}

bool platform_enter_file(int descriptor)
{
    return flock(descriptor, LOCK_EX) == 0;
}

bool platform_leave_file(int descriptor)
{
    return flock(descriptor, LOCK_UN) == 0;
}
#else
enum { SET_LOCK = F_SETLK, GET_LOCK = F_GETLK, LOCK_PATIENCE_MS = 20, ENTRY_BYTE = 1 << 30 };

/* Not fcntl, whose lock goes when any descriptor of the file is closed. It outwaits an enquirer. */
bool platform_lock_file(int descriptor)
{
    for (int waited = 0; flock(descriptor, LOCK_EX | LOCK_NB) != 0; waited++) {
        if (errno != EWOULDBLOCK || waited == LOCK_PATIENCE_MS)
            return false;
        clock_sleep(MILLISECOND);
    }
    return true;
}

bool platform_file_is_locked(int descriptor)
{
    if (flock(descriptor, LOCK_SH | LOCK_NB) != 0)
        return errno == EWOULDBLOCK;
    flock(descriptor, LOCK_UN);
    return false;
}

/* Not flock, which on the BSDs waits for every locked range. */
bool platform_enter_file(int descriptor)
{
    return control_lock(descriptor, F_SETLKW, F_WRLCK, ENTRY_BYTE, 1) >= 0;
}

bool platform_leave_file(int descriptor)
{
    return control_lock(descriptor, F_SETLK, F_UNLCK, ENTRY_BYTE, 1) >= 0;
}
#endif

bool platform_lock_range(int descriptor, off_t start, off_t size)
{
    return control_lock(descriptor, SET_LOCK, F_WRLCK, start, size) >= 0;
}

bool platform_range_is_locked(int descriptor, off_t start, off_t size)
{
    return control_lock(descriptor, GET_LOCK, F_RDLCK, start, size) == F_WRLCK;
}
