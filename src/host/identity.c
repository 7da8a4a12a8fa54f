#include "host/identity.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum { FILE_LIMIT = 64 * 1024 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* A certificate is passed over, since it is another key each time that it is renewed. */
static bool read_method(struct span line, char fingerprint[FINGERPRINT_SIZE])
{
    if (!span_is(span_take_word(&line), "publickey"))
        return false;
    const char *type = span_take_word(&line).start, *mark = strstr(type, "-cert-");
    return (!mark || mark > line.start) && fingerprint_of_key(span_take_word(&line), fingerprint);
}

/* With ExposeAuthInfo, sshd lists the methods that let the guest in. */
static void ask_sshd(char fingerprint[FINGERPRINT_SIZE])
{
    struct text text;
    file_read_text(variable("SSH_USER_AUTH"), FILE_LIMIT, &text, &(struct problem){""});
    struct lines lines = lines_start(text.bytes, text.size);
    for (struct span line; lines_next(&lines, &line) && !read_method(line, fingerprint);)
        continue;
    free(text.bytes);
}

void identity_key(char fingerprint[FINGERPRINT_SIZE])
{
    fingerprint[0] = '\0';
    if (!fingerprint_read(span_of(variable("GLYPHFIRE_KEY")), fingerprint))
        ask_sshd(fingerprint);
}

const char *identity_user(void)
{
    return variable("GLYPHFIRE_USER");
}
