#include "match/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"

enum { BACKLOG = 64 };

char *slot_path(const char *id, const char *suffix)
{
    char *name = memory_format("lobby/%s%s", id, suffix);
    char *path = file_home_path(HOME_STATE, name);
    free(name);
    return path;
}

/* Returns -1, and keeps errno. */
static int close_quietly(int descriptor)
{
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
    return -1;
}

int slot_open(const char *id, const char *suffix, int flags)
{
    struct problem ignored;
    char *path = slot_path(id, suffix);
    int file = !(flags & O_CREAT) || file_make_parents(path, &ignored)
                   ? file_open(path, flags | O_NONBLOCK, 0600)
                   : -1;
    free(path);
    return file;
}

static void remove_file(const char *id, const char *suffix)
{
    char *path = slot_path(id, suffix);
    unlink(path);
    free(path);
}

/* Its last holder may have deleted it between our opening and our locking. */
static bool is_still_named(const char *id, int notice)
{
    struct stat opened, named;
    char *path = slot_path(id, SLOT_NOTICE);
    bool same =
        fstat(notice, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
    free(path);
    errno = EAGAIN;
    return same;
}

int slot_claim(const char *id)
{
    int notice = slot_open(id, SLOT_NOTICE, O_RDWR | O_CREAT);
    if (notice < 0 && errno == ENOENT)
        errno = EAGAIN;
    if (notice < 0 || !platform_lock_file(notice) || !is_still_named(id, notice) ||
        ftruncate(notice, 0) != 0)
        return close_quietly(notice);
    remove_file(id, SLOT_SOCKET);
    return notice;
}

void slot_release(const char *id, int notice)
{
    remove_file(id, SLOT_SOCKET);
    remove_file(id, SLOT_JOURNAL);
    remove_file(id, SLOT_NOTICE);
    close(notice);
}

bool slot_is_taken(const char *id)
{
    int notice = slot_open(id, SLOT_NOTICE, O_RDONLY);
    bool taken = notice >= 0 && platform_file_is_locked(notice);
    close_quietly(notice);
    return taken;
}

static int prepare(int descriptor)
{
    bool done = descriptor >= 0 && fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0;
    return done ? descriptor : close_quietly(descriptor);
}

static bool attach(int descriptor, const char *path, bool listening)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const struct sockaddr *any = (const struct sockaddr *)&address;
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    return listening
               ? bind(descriptor, any, sizeof address) == 0 && listen(descriptor, BACKLOG) == 0
               : connect(descriptor, any, sizeof address) == 0;
}

/* An address holds about 100 bytes, so a longer path is reached from within its folder. */
static bool attach_from_folder(int descriptor, char *path, bool listening)
{
    char *slash = strrchr(path, '/');
    *slash = '\0';
    int back = file_open(".", O_RDONLY, 0);
    bool done = chdir(path) == 0 && attach(descriptor, slash + 1, listening);
    int cause = errno;
    if (back >= 0 && fchdir(back) != 0)
        done = false;
    errno = cause;
    close_quietly(back);
    return done;
}

static int open_socket(const char *id, bool listening)
{
    char *path = slot_path(id, SLOT_SOCKET);
    int descriptor = prepare(socket(AF_UNIX, SOCK_STREAM, 0));
    bool fits = strlen(path) < sizeof(struct sockaddr_un){0}.sun_path;
    if (descriptor >= 0 && !(fits ? attach(descriptor, path, listening)
                                  : attach_from_folder(descriptor, path, listening)))
        descriptor = close_quietly(descriptor);
    free(path);
    return descriptor;
}

int slot_listen(const char *id)
{
    return open_socket(id, true);
}

int slot_connect(const char *id)
{
    return open_socket(id, false);
}

int slot_accept(int listener)
{
    return prepare(accept(listener, NULL, NULL));
}
