#include "server/key_line.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"
#include "server/address_pattern.h"

/* They govern only what this server never gives. */
static const char *const idle_options[] = {
    "agent-forwarding",  "no-agent-forwarding", "port-forwarding", "no-port-forwarding",
    "X11-forwarding",    "no-X11-forwarding",   "user-rc",         "no-user-rc",
    "environment",       "permitlisten",        "permitopen",      "tunnel",
    "no-touch-required",
};

static bool begins(struct span span, const char *start)
{
    return (size_t)span.length >= strlen(start) && memcmp(span.start, start, strlen(start)) == 0;
}

static bool is_key_type(struct span word)
{
    return begins(word, "ssh-") || begins(word, "ecdsa-") || begins(word, "sk-");
}

/* Takes what comes before the first of `ends` that is outside quotes, and drops that letter. */
static struct span take_until(struct span *rest, const char *ends)
{
    struct span taken = {rest->start, 0};
    for (bool quoted = false; taken.length < rest->length; taken.length++) {
        char letter = rest->start[taken.length];
        if (!quoted && letter && strchr(ends, letter))
            break;
        quoted ^= letter == '"' && (taken.length == 0 || rest->start[taken.length - 1] != '\\');
    }
    int used = int_min(taken.length + 1, rest->length);
    *rest = (struct span){rest->start + used, rest->length - used};
    return taken;
}

static bool is_number(const char *digits, int low, int high)
{
    int number = (digits[0] - '0') * 10 + digits[1] - '0';
    return number >= low && number <= high;
}

static bool read_expiry(struct span value, struct key_line *key, struct problem *cause)
{
    key->expiry_is_utc = value.length > 0 && (value.start[value.length - 1] | ' ') == 'z';
    int digits = value.length - key->expiry_is_utc;
    char *time = key->expiry;
    snprintf(time, sizeof key->expiry, "%.*s000000", digits, value.start);
    return ((digits == 8 || digits == 12 || digits == 14) && strspn(time, "0123456789") == 14 &&
            is_number(time + 4, 1, 12) && is_number(time + 6, 1, 31) &&
            is_number(time + 8, 0, 23)) ||
           problem_set(cause, "expiry-time is YYYYMMDD or YYYYMMDDHHMM[SS], then Z for UTC");
}

static bool read_option(struct span option, struct key_line *key, bool *terminal,
                        struct problem *cause)
{
    struct span name = take_until(&option, "="), value = option;
    if (value.length >= 2 && value.start[0] == '"' && value.start[value.length - 1] == '"')
        value = (struct span){value.start + 1, value.length - 2};
    if (span_is(name, "from") && !key->from.start)
        return address_patterns_check(key->from = value, cause);
    if (span_is(name, "expiry-time") && !key->expiry[0])
        return read_expiry(value, key, cause);
    if (span_is(name, "pty") || span_is(name, "no-pty") || span_is(name, "restrict"))
        *terminal = span_is(name, "pty");
    else if (span_find(name, idle_options, COUNT(idle_options)) < 0)
        return problem_set(cause, "this server cannot keep to its option '%.*s'",
                           int_min(name.length, 40), name.start);
    return true;
}

bool key_line_parse(struct span line, struct key_line *key, struct problem *cause)
{
    *key = (struct key_line){0};
    line = span_trim(line);
    struct span options = is_key_type(line) ? (struct span){0} : take_until(&line, " \t");
    key->type = span_take_word(&line);
    key->base64 = span_take_word(&line);
    if (!is_key_type(key->type) || key->base64.length == 0)
        return problem_set(cause, "it is not a public key, such as: ssh-ed25519 AAAA... comment");
    bool terminal = true;
    while (options.length > 0)
        if (!read_option(take_until(&options, ","), key, &terminal, cause))
            return false;
    return terminal || problem_set(cause, "its options deny it a terminal; add 'pty' after them");
}

static bool has_expired(const struct key_line *key, time_t now)
{
    char present[sizeof key->expiry];
    struct tm parts;
    (key->expiry_is_utc ? gmtime_r : localtime_r)(&now, &parts);
    strftime(present, sizeof present, "%Y%m%d%H%M%S", &parts);
    return strcmp(present, key->expiry) > 0;
}

bool key_line_applies(const struct key_line *key, const char *address, time_t now)
{
    return (!key->from.start || address_patterns_match(key->from, address)) &&
           !(key->expiry[0] && has_expired(key, now));
}
