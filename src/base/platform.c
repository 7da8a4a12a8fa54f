#include "base/platform.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#ifdef HAVE_SYS_RANDOM_H
#include <sys/random.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif
#if __has_include(<linux/kd.h>)
#include <linux/kd.h>
#endif
#ifdef HAVE_PDEATHSIG
#include <sys/prctl.h>
#endif
#if defined HAVE_EXECUTABLE_PATH
#include <mach-o/dyld.h>
#elif defined HAVE_PROC_PATHNAME
#include <sys/sysctl.h>
#endif

#include "base/memory.h"
#include "base/util.h"

#ifdef HAVE_PPOLL
static int wait_for(struct pollfd *waits, int count, const struct timespec *timeout)
{
    return ppoll(waits, (nfds_t)count, timeout, NULL);
}
#else
static int wait_for(struct pollfd *waits, int count, const struct timespec *timeout)
{
    fd_set readable, writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int highest = -1;
    for (struct pollfd *wait = waits; wait < waits + count; wait++) {
        assert(wait->fd < FD_SETSIZE);
        wait->revents = 0;
        highest = int_max(highest, wait->fd);
        if (wait->fd >= 0 && wait->events & POLLIN)
            FD_SET(wait->fd, &readable);
        if (wait->fd >= 0 && wait->events & POLLOUT)
            FD_SET(wait->fd, &writable);
    }
    int ready = pselect(highest + 1, &readable, &writable, NULL, timeout, NULL);
    for (struct pollfd *wait = waits; ready > 0 && wait < waits + count; wait++)
        if (wait->fd >= 0)
            wait->revents = (short)((FD_ISSET(wait->fd, &readable) ? POLLIN : 0) |
                                    (FD_ISSET(wait->fd, &writable) ? POLLOUT : 0));
    return ready;
}
#endif

int platform_poll(struct pollfd *waits, int count, microseconds deadline)
{
    struct timespec timeout = clock_timespec(time_max(deadline - clock_now(), 0));
    return wait_for(waits, count, deadline == NEVER ? NULL : &timeout);
}

void platform_limit_pipe(int descriptor, int size)
{
#ifdef HAVE_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, size);
#else
    (void)descriptor;
    (void)size;
#endif
}

int platform_temporary_file(void)
{
#ifdef HAVE_MEMFD_CREATE
    return memfd_create("glyphfire", MFD_CLOEXEC);
#else
    FILE *file = tmpfile();
    if (!file)
        return -1;
    int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);
    fclose(file);
    return descriptor;
#endif
}

bool platform_random(void *bytes, size_t size)
{
    assert(size <= 256);
    return getentropy(bytes, size) == 0;
}

static const char *const utf8_locales[] = {"C.UTF-8", "en_US.UTF-8"};

locale_t platform_utf8_locale(void)
{
    static locale_t utf8;
    static int tried;
    while (tried < COUNT(utf8_locales) && !utf8)
        utf8 = newlocale(LC_CTYPE_MASK, utf8_locales[tried++], (locale_t)0);
    return utf8;
}

bool platform_set_utf8_locale(void)
{
    for (int i = 0; i < COUNT(utf8_locales); i++)
        if (setlocale(LC_CTYPE, utf8_locales[i]))
            return true;
    return false;
}

bool platform_is_serial(int descriptor)
{
    /* The BSDs' ptys have modem lines too. */
#ifdef TIOCGSERIAL
    return ioctl(descriptor, TIOCMGET, &(int){0}) == 0;
#else
    (void)descriptor;
    return false;
#endif
}

struct loaded_font platform_console_font(int descriptor)
{
    struct loaded_font font = {0};
#ifdef GIO_UNIMAP
    /* Given no room, the call fails and tells the count. */
    struct unimapdesc map = {0};
    if (ioctl(descriptor, GIO_UNIMAP, &map) != 0 && errno != ENOMEM)
        return font;
    map.entries = memory_new(map.entry_ct + 1, sizeof *map.entries);
    font.found = font.bright_colors = ioctl(descriptor, GIO_UNIMAP, &map) == 0;
    bool upper = false, lower = false;
    for (int i = 0; font.found && i < map.entry_ct; i++) {
        upper |= map.entries[i].unicode == U'▀';
        lower |= map.entries[i].unicode == U'▄';
        font.bright_colors &= map.entries[i].fontpos <= UINT8_MAX;
    }
    font.half_blocks = upper && lower;
    free(map.entries);
#else
    (void)descriptor;
#endif
    return font;
}

bool platform_own_path(char *path, size_t size)
{
#if defined HAVE_EXECUTABLE_PATH
    return _NSGetExecutablePath(path, &(uint32_t){(uint32_t)size}) == 0;
#elif defined HAVE_PROC_PATHNAME
    int name[] = {CTL_KERN, KERN_PROC, KERN_PROC_PATHNAME, -1};
    return sysctl(name, COUNT(name), path, &size, NULL, 0) == 0;
#else
    ssize_t length = readlink("/proc/self/exe", path, size - 1);
    path[length > 0 ? length : 0] = '\0';
    return length > 0;
#endif
}

short platform_spawn_detached(void)
{
#ifdef HAVE_SPAWN_SETSID
    return POSIX_SPAWN_SETSID;
#else
    return POSIX_SPAWN_SETPGROUP;
#endif
}

bool platform_keep_one_group(gid_t group)
{
    return setgroups(1, &group) == 0 && setgid(group) == 0;
}

void platform_end_with_parent(void)
{
#ifdef HAVE_PDEATHSIG
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

bool platform_kill_after(microseconds delay)
{
#if _POSIX_TIMERS > 0
    static timer_t timer;
    static pid_t owner; /* a child inherits no timer */
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    if (owner != getpid() && timer_create(CLOCK_MONOTONIC, &event, &timer) != 0)
        return false;
    owner = getpid();
    return timer_settime(timer, 0, &(struct itimerspec){.it_value = clock_timespec(delay)}, NULL) ==
           0;
#else
    (void)delay;
    return true;
#endif
}

/* Not posix_madvise, whose DONTNEED glibc and musl ignore. */
void platform_page_out(const void *constants, size_t size)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t lead = -(uintptr_t)constants % page;
    if (size <= lead)
        return;
    void *start = (char *)constants + lead;
    size = (size - lead) / page * page;
    /* Marked apart, they are not brought back along with the constants on either side. */
    madvise(start, size, MADV_RANDOM);
    madvise(start, size, MADV_DONTNEED);
}

/*
 * Once it has freed a mapped block, glibc takes blocks of that size from the heap and clears them.
 */
void platform_map_blocks_from(size_t size)
{
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, (int)size);
#else
    (void)size;
#endif
}
