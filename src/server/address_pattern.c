#include "server/address_pattern.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

struct address_pattern {
    char text[64]; /* in lower case; empty if it is too long */
    bool negated;
};

struct network {
    unsigned char bytes[16];
    int family;
    long long bits;
};

static struct address_pattern take_pattern(struct span *list)
{
    const char *comma = memchr(list->start, ',', (size_t)list->length);
    int length = comma ? (int)(comma - list->start) : list->length, used = length + (comma != NULL);
    struct span word = span_trim((struct span){list->start, length});
    *list = (struct span){list->start + used, list->length - used};
    struct address_pattern pattern = {.negated = word.length > 0 && word.start[0] == '!'};
    for (int i = pattern.negated; i < word.length && word.length < (int)sizeof pattern.text; i++)
        pattern.text[i - pattern.negated] = (char)tolower((unsigned char)word.start[i]);
    return pattern;
}

static bool parse_network(const char *text, struct network *network)
{
    char host[64];
    const char *slash = strchr(text, '/');
    snprintf(host, sizeof host, "%.*s", (int)strcspn(text, "/%"), text);
    network->family = strchr(host, ':') ? AF_INET6 : AF_INET;
    network->bits = network->family == AF_INET6 ? 128 : 32;
    return inet_pton(network->family, host, network->bytes) == 1 &&
           (!slash || span_to_integer(span_of(slash + 1), 0, network->bits, &network->bits));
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
        if (!is_wildcard(pattern.text) && !parse_network(pattern.text, &(struct network){0}))
            return problem_set(cause, "from= takes addresses, networks and wildcards, not '%s'",
                               pattern.text);
    } while (list.length > 0);
    return true;
}

static bool matches(const char *pattern, const char *address)
{
    struct network network, host;
    if (!parse_network(pattern, &network))
        return fnmatch(pattern, address, 0) == 0;
    if (!parse_network(address, &host) || host.family != network.family)
        return false;
    for (int bit = 0; bit < network.bits; bit++)
        if ((host.bytes[bit / 8] ^ network.bytes[bit / 8]) & 0x80 >> bit % 8)
            return false;
    return true;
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
