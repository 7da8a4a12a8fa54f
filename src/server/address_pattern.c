#include "server/address_pattern.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#include "base/network.h"

struct address_pattern {
    char text[64]; /* in lower case; empty if it is too long */
    bool negated;
};

static struct address_pattern take_pattern(struct span *list)
{
    struct span word = span_trim(span_take_until(list, ','));
    struct address_pattern pattern = {.negated = word.length > 0 && word.start[0] == '!'};
    for (int i = pattern.negated; i < word.length && word.length < (int)sizeof pattern.text; i++)
        pattern.text[i - pattern.negated] = (char)tolower((unsigned char)word.start[i]);
    return pattern;
}

static bool is_wildcard(const char *text)
{
    const char *letters = strchr(text, ':') ? "0123456789abcdef:*?" : "0123456789.*?";
    return strpbrk(text, "*?") && !text[strspn(text, letters)];
}

bool address_patterns_check(struct span list, struct problem *cause)
{
    do {
        struct address_pattern pattern = take_pattern(&list);
        if (!is_wildcard(pattern.text) &&
            !network_read(span_of(pattern.text), &(struct network){0}))
            return problem_set(cause, "from= takes addresses, networks and wildcards, not '%s'",
                               pattern.text);
    } while (list.length > 0);
    return true;
}

static bool matches(const char *pattern, const char *address)
{
    struct network network;
    return network_read(span_of(pattern), &network) ? network_has(&network, address)
                                                    : fnmatch(pattern, address, 0) == 0;
}

bool address_patterns_match(struct span list, const char *address)
{
    bool found = false;
    while (list.length > 0) {
        struct address_pattern pattern = take_pattern(&list);
        if (!matches(pattern.text, address))
            continue;
        if (pattern.negated)
            return false;
        found = true;
    }
    return found;
}
