#include "host/faults.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "base/util.h"
#include "host/log.h"

static const struct problem hidden = {"the server has a fault that its operator must mend"};

static const char *given_paths[8];

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || strchr(" '", at[-1])) && strchr(" ':;,.", at[strlen(word)]))
            return true;
    return false;
}

static bool names_a_file(const char *text)
{
    for (int index = 0; index < COUNT(given_paths); index++)
        if (given_paths[index] && has_word(text, given_paths[index]))
            return true;
    return strchr(text, '/');
}

static void hide_if_private(struct problem *problem, bool in_file)
{
    if (in_file || names_a_file(problem->text))
        host_hide_fault(problem);
}

void host_hide_faults(const char *const *paths, int count)
{
    assert(count <= COUNT(given_paths));
    for (int index = 0; index < count; index++)
        given_paths[index] = paths[index];
    problem_set_filter(hide_if_private);
}

void host_hide_fault(struct problem *problem)
{
    int cause = errno;
    if (strcmp(problem->text, hidden.text) != 0)
        host_log(problem->text);
    *problem = hidden;
    errno = cause;
}
