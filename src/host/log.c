#include "host/log.h"

#include <fcntl.h>
#include <stdarg.h>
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
#include "base/utf8.h"
#include "host/code.h"
#include "host/guest.h"
#include "host/identity.h"

enum { LINE_SIZE = 1024 };

static void hide_folders(char *text)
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

/* By its name, since another game may have set this file aside since we opened it. */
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
    /* Whoever has the lock sees to it. A match must not wait for a game that has been stopped. */
    if (platform_lock_file(descriptor))
        rotate(path);
    close(descriptor);
    return written;
}

static void write_line(const char *words)
{
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    char *line = memory_format("%s %s\n", stamp, words);
    char *path = file_home_path(HOME_STATE, "log");
    hide_folders(line);
    /* A home that is full or missing is just what the operator most needs to hear of. */
    if (!append(path, line))
        syslog(LOG_USER | LOG_ERR, "%s", line);
    free(path);
    free(line);
}

/* What takes no room could break a line, turn it round, or command the operator's terminal. */
static void escape(const char *text, const char *marks, char *out, size_t size)
{
    size_t length = 0;
    while (*text && length + sizeof "\\u{10FFFF}" < size) {
        uint32_t code = utf8_next(&text);
        if (code == UTF8_INVALID || utf8_code_width(code) < 1 ||
            (code < 128 && strchr(marks, (int)code)))
            length += (size_t)snprintf(out + length, size - length, "\\u{%X}", (unsigned)code);
        else
            length += utf8_put(code, out + length);
    }
    out[length] = '\0';
}

struct quotation host_log_quote(const char *text)
{
    struct quotation quotation = {"\""};
    escape(text, "\"\\", quotation.text + 1, sizeof quotation.text - 2);
    code_hide(quotation.text);
    quotation.text[strlen(quotation.text)] = '"';
    return quotation;
}

void host_log_from(const char *address, const char *format, ...)
{
    static bool writing; /* a failure to write the log is not itself logged */
    char raw[LINE_SIZE], words[LINE_SIZE];
    int length = snprintf(raw, sizeof raw, "%.64s ", address);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw + length, sizeof raw - (size_t)length, format, arguments);
    va_end(arguments);
    escape(raw, "", words, sizeof words);
    if (writing)
        return;
    writing = true;
    write_line(words);
    writing = false;
}

void host_log_game(pid_t game, const char *format, ...)
{
    char key[FINGERPRINT_SIZE], text[LINE_SIZE];
    identity_key(key);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    host_log_from(address_of_client().text, "game %ld %s %s", (long)game, *key ? key : "-", text);
}

void host_log(const char *text)
{
    static struct problem last;
    if (strcmp(text, last.text) == 0)
        return;
    snprintf(last.text, sizeof last.text, "%s", text);
    host_log_from(address_of_client().text, "%s", text);
}
