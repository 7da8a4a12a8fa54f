#include "support/fuzz.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/utf8.h"
#include "journal/record.h"
#include "support/failure.h"
#include "support/home.h"

void harness_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    abort();
}

void fuzz_put_record(struct buffer *out, int type, const void *payload, size_t size)
{
    struct codec record = record_begin(out, type);
    buffer_add(out, payload, size);
    record_end(&record);
}

static void enter_account(void)
{
    static struct home *home;
    if (home)
        return;
    home = home_new();
    setenv("HOME", home_path(home, ""), 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
}

const char *fuzz_write(enum file_home home, const char *name, const void *bytes, size_t size)
{
    static char *path;
    enter_account();
    free(path);
    path = file_home_path(home, name);
    MUST(file_make_parents(path, &(struct problem){""}));
    int file = file_open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    MUST(file >= 0 && file_write_all(file, bytes, size));
    close(file);
    return path;
}

bool fuzz_is_printable(const char *text)
{
    while (*text)
        if (utf8_code_width(utf8_next(&text)) < 0)
            return false;
    return true;
}
