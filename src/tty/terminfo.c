#include "tty/terminfo.h"

#include <curses.h>
#include <fnmatch.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* The name comes first, because ssh passes on names of locales that the server has not built. */
static bool locale_is_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = NULL;
    for (int i = 0; i < 3 && !name; i++)
        name = environment(variables[i]);
    if (name &&
        (fnmatch("*[Uu][Tt][Ff]-8*", name, 0) == 0 || fnmatch("*[Uu][Tt][Ff]8*", name, 0) == 0))
        return true;
    return setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static enum colors natural_colors(int count)
{
    if (count < 8 || environment("NO_COLOR"))
        return COLORS_MONO;
    if (count < 16)
        return COLORS_8;
    return count < 256 ? COLORS_16 : COLORS_256;
}

static enum glyphs natural_glyphs(const struct terminfo *terminfo, bool assume_utf8)
{
    /* A terminal from before colour is also from before Unicode, whatever the locale says. */
    if (terminfo->colors < 8 || !(assume_utf8 || locale_is_utf8()))
        return GLYPHS_ASCII;
    /* The console's fonts have no half blocks. */
    return strstr(terminfo->name, "linux") ? GLYPHS_SHADES : GLYPHS_BLOCKS;
}

static bool select_entry(struct terminfo *terminfo, const char *name)
{
    int status = 0;
    snprintf(terminfo->name, sizeof terminfo->name, "%s", name);
    return setupterm(terminfo->name, STDOUT_FILENO, &status) == OK;
}

static struct sequence plain_sequence(const char *capability)
{
    return terminfo_expand(terminfo_string(capability), 0);
}

bool terminfo_load(struct terminfo *terminfo, bool assume_utf8, struct problem *problem)
{
    const char *name = environment("TERM");
    if (!(name && select_entry(terminfo, name)) && !select_entry(terminfo, "xterm-256color"))
        return problem_set(problem, "terminfo knows neither TERM nor xterm-256color; "
                                    "install ncurses' terminal descriptions (ncurses-base)");
    if (!terminfo_string("cup"))
        return problem_set(problem,
                           "this terminal (TERM=%s) cannot move its cursor; "
                           "if it can, try TERM=xterm-256color",
                           terminfo->name);
    terminfo->colors =
        terminfo_string("setaf") && terminfo_string("setab") ? tigetnum("colors") : 0;
    terminfo->natural.colors = natural_colors(terminfo->colors);
    terminfo->natural.glyphs = natural_glyphs(terminfo, assume_utf8);
    terminfo->enter_screen = plain_sequence("smcup");
    terminfo->leave_screen = plain_sequence("rmcup");
    terminfo->hide_cursor = plain_sequence("civis");
    terminfo->show_cursor = plain_sequence("cnorm");
    terminfo->plain = plain_sequence("sgr0");
    terminfo->clear = plain_sequence("clear");
    return true;
}

void terminfo_unload(void)
{
    del_curterm(cur_term);
}

struct look terminfo_look(const struct terminfo *terminfo, struct look wish)
{
    if (wish.colors == COLORS_AUTO)
        wish.colors = terminfo->natural.colors;
    if (wish.glyphs == GLYPHS_AUTO)
        wish.glyphs = terminfo->natural.glyphs;
    return wish;
}

const char *terminfo_string(const char *capability)
{
    return tigetstr(capability);
}

/* tputs gives its callback no context. */
static struct sequence expansion;
static bool overflowed;

static int collect(int byte)
{
    overflowed |= expansion.length == sizeof expansion.bytes;
    if (!overflowed)
        expansion.bytes[expansion.length++] = (char)byte;
    return byte;
}

struct sequence terminfo_expand(const char *string, int parameter)
{
    expansion = (struct sequence){0};
    overflowed = false;
    if (string)
        tputs(strstr(string, "%p1") ? tiparm(string, parameter) : string, 1, collect);
    return overflowed ? (struct sequence){0} : expansion;
}
