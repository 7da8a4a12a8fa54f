#include "base/platform_process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

enum { TEXT_LIMIT = 1 << 18 };

struct process_path {
    char text[40];
};

static struct process_path path_of(pid_t process, const char *file)
{
    struct process_path path;
    snprintf(path.text, sizeof path.text, "/proc/%ld/%s", (long)process, file);
    return path;
}

/* Empty if the process has ended, or may not be read. */
static struct text read_about(pid_t process, const char *file)
{
    struct text text;
    struct problem ignored;
    file_read(path_of(process, file).text, TEXT_LIMIT, &text, &ignored);
    return text;
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

DIR *platform_list_processes(void)
{
    return opendir("/proc");
}

pid_t platform_next_process(DIR *list, const char *name)
{
    const struct dirent *entry = readdir(list);
    if (!entry)
        return -1;
    pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
    struct stat status;
    if (process <= 0 || stat(path_of(process, "").text, &status) != 0 || status.st_uid != getuid())
        return 0;
    struct text command = read_about(process, "comm");
    bool named = command.bytes && begins(command.bytes, name);
    free(command.bytes);
    return named ? process : 0;
}

time_t platform_process_typed_at(pid_t process)
{
    struct process_path input = path_of(process, "fd/0");
    char device[32] = "";
    struct stat status;
    bool terminal = readlink(input.text, device, sizeof device - 1) > 0 &&
                    (begins(device, "/dev/pts/") || begins(device, "/dev/tty"));
    return terminal && stat(input.text, &status) == 0 ? status.st_atime : 0;
}

struct process_use platform_process_use(pid_t process)
{
    enum { USER_TICKS = 14, SYSTEM_TICKS, RESIDENT_PAGES = 24 }; /* as proc(5) counts the fields */
    long long fields[RESIDENT_PAGES + 1] = {0};
    struct text stat = read_about(process, "stat");
    const char *next = stat.bytes ? strrchr(stat.bytes, ')') : NULL;
    for (int field = 3; field <= RESIDENT_PAGES && next && (next = strchr(next, ' ')); field++)
        fields[field] = strtoll(++next, NULL, 10);
    free(stat.bytes);
    return (struct process_use){(double)(fields[USER_TICKS] + fields[SYSTEM_TICKS]) /
                                    (double)sysconf(_SC_CLK_TCK),
                                fields[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE)};
}

char *platform_process_variable(pid_t process, const char *name)
{
    struct text all = read_about(process, "environ");
    char *value = NULL;
    for (size_t at = 0; at < all.size && !value; at += strlen(all.bytes + at) + 1)
        if (begins(all.bytes + at, name) && all.bytes[at + strlen(name)] == '=')
            value = memory_format("%s", all.bytes + at + strlen(name) + 1);
    free(all.bytes);
    return value;
}
