#include "host/log.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <time.h>
#include <unistd.h>

#include "base/address.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "host/guest.h"

static void hide_codes(char *text)
{
    static const char before[] = "/" GUEST_FOLDERS "/";
    for (char *name = text; (name = strstr(name, before));) {
        name += strlen(before);
        const char *rest = name + strcspn(name, "/: ");
        if (rest == name)
            continue;
        *name = '*';
        memmove(name + 1, rest, strlen(rest) + 1);
    }
}

/* By its name, since another game may have set this file aside while we waited for the lock. */
static void rotate(const char *path)
{
    struct stat facts;
    char *old = memory_format("%s.old", path);
    if (stat(path, &facts) == 0 && facts.st_size >= HOST_LOG_LIMIT)
        rename(path, old);
    free(old);
}

static bool append(const char *path, const char *line)
{
    struct problem ignored;
    int descriptor = file_make_parents(path, &ignored)
                         ? file_open(path, O_WRONLY | O_APPEND | O_CREAT, 0600)
                         : -1;
    if (descriptor < 0)
        return false;
    bool written = file_write_all(descriptor, line, strlen(line));
    if (platform_enter_file(descriptor))
        rotate(path);
    close(descriptor);
    return written;
}

static void write_line(const char *text)
{
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    char *line = memory_format("%s %s %s\n", stamp, address_of_client().text, text);
    char *path = file_home_path(HOME_STATE, "log");
    hide_codes(line);
    /* A home that is full or missing is just what the operator most needs to hear of. */
    if (!append(path, line))
        syslog(LOG_USER | LOG_ERR, "%s", line);
    free(path);
    free(line);
}

void host_log(const char *text)
{
    static struct problem last;
    static bool writing; /* a failure to write the log is not itself logged */
    if (writing || strcmp(text, last.text) == 0)
        return;
    snprintf(last.text, sizeof last.text, "%s", text);
    writing = true;
    write_line(text);
    writing = false;
}
