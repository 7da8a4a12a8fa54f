#include "tty/identity.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"

enum { LEVEL_VT102 = 6, LEVEL_WITH_STRINGS = 61, MODEL_SCREEN = 'S', MODEL_TMUX = 'T' };

/* The first release of each that draws sextants, or that tells its name if that came later. */
static const struct {
    const char *name;
    int major, minor;
} sextant_releases[] = {
    {"kitty", 0, 20},   {"foot", 1, 7},   {"ghostty", 0, 0}, {"WezTerm", 0, 0},
    {"Konsole", 22, 4}, {"iTerm2", 3, 5}, {"VTE", 0, 0},
};

/* These two tell their release only as DA2's firmware: VTE 0.60, and Alacritty 0.13.2. */
enum { VTE_SEXTANTS = 6000, ALACRITTY_SEXTANTS = 2300 };

/* The next number in `*text`, which then moves past it; 0 if there is none. */
static int next_number(const char **text)
{
    char *end;
    long number = strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return number < 1000000 ? (int)number : 1000000;
}

bool identity_read(struct identity *identity, const char *reply)
{
    if (strncmp(reply, "P>|", 3) == 0)
        snprintf(identity->name, sizeof identity->name, "%s", reply + 3);
    if (reply[0] != '[' || reply[strlen(reply) - 1] != 'c')
        return false;
    if (reply[1] == '?') {
        identity->level = next_number(&reply);
        return true;
    }
    identity->has_model = true;
    identity->model = next_number(&reply);
    identity->firmware = next_number(&reply);
    identity->cartridge = next_number(&reply);
    return false;
}

static bool name_draws_sextants(const char *name)
{
    for (int i = 0; i < COUNT(sextant_releases); i++) {
        size_t length = strlen(sextant_releases[i].name);
        if (strncasecmp(name, sextant_releases[i].name, length) != 0)
            continue;
        const char *version = name + length;
        int lead = next_number(&version) - sextant_releases[i].major;
        return lead > 0 || (lead == 0 && next_number(&version) >= sextant_releases[i].minor);
    }
    return false;
}

bool identity_draws_sextants(const struct identity *identity)
{
    if (identity->name[0])
        return name_draws_sextants(identity->name);
    if (identity->cartridge != 1)
        return false;
    if (identity->model == 61 || identity->model == 65)
        return identity->firmware >= VTE_SEXTANTS;
    return identity->level == LEVEL_VT102 && identity->model == 0 &&
           identity->firmware >= ALACRITTY_SEXTANTS;
}

bool identity_takes_strings(const struct identity *identity)
{
    return identity->level >= LEVEL_WITH_STRINGS;
}

bool identity_is_tmux(const struct identity *identity)
{
    return identity->model == MODEL_TMUX;
}

bool identity_is_screen(const struct identity *identity)
{
    return identity->model == MODEL_SCREEN;
}

bool identity_may_be_console(const struct identity *identity)
{
    return identity->level == LEVEL_VT102 && !identity->has_model;
}
