#include "base/name.h"

#include <string.h>

#include "base/utf8.h"

bool name_check(const char *name, struct problem *problem)
{
    bool visible = false;
    for (const char *next = name; *next;) {
        uint32_t code = utf8_next(&next);
        if (code == UTF8_INVALID)
            return problem_set(problem, "the name is not valid UTF-8");
        int width = utf8_code_width(code);
        if (width < 0)
            return problem_set(problem, "the name holds U+%04X, which cannot be printed", code);
        visible |= width > 0 && code != ' ';
    }
    if (!visible)
        return problem_set(problem, "the name is empty");
    if (strlen(name) >= NAME_SIZE || utf8_width(name) > NAME_COLUMNS)
        return problem_set(problem, "the name is longer than the limit of %d columns",
                           NAME_COLUMNS);
    return true;
}
