#include "tty/presumed_look.h"

#include <fnmatch.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform.h"
#include "base/util.h"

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
    for (int i = 0; i < COUNT(variables) && !name; i++)
        name = environment(variables[i]);
    if (name &&
        (fnmatch("*[Uu][Tt][Ff]-8*", name, 0) == 0 || fnmatch("*[Uu][Tt][Ff]8*", name, 0) == 0))
        return true;
    /* musl takes any locale for UTF-8, even one that is unset or names another character set. */
    return name && !strchr(name, '.') && setlocale(LC_CTYPE, "") &&
           strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static enum glyphs presume_glyphs(const struct terminfo *terminfo, bool assume_utf8)
{
    /* A terminal from before colour is also from before Unicode, whatever the locale says. */
    if (terminfo->indexed_colors < 8 || !(assume_utf8 || locale_is_utf8()) ||
        !(terminfo->ansi || platform_utf8_locale()))
        return GLYPHS_ASCII;
    /* Not all of the console's fonts have half blocks. */
    return terminfo_names_console(terminfo->name) ? GLYPHS_SHADES : GLYPHS_QUADRANTS;
}

static enum colors presume_colors(const struct terminfo *terminfo)
{
    const char *name = terminfo->name, *claim = environment("COLORTERM");
    if (environment("NO_COLOR") || terminfo->listed_colors == COLORS_MONO)
        return COLORS_MONO;
    /* A multiplexer hands COLORTERM down whether or not it can show such colours. */
    if (!terminfo->ansi || terminfo_names_console(name) || fnmatch("screen*", name, 0) == 0 ||
        fnmatch("tmux*", name, 0) == 0)
        return terminfo->listed_colors;
    if (claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0))
        return COLORS_24BIT;
    /* These entries list 8 colours for the sake of releases that are long gone. */
    bool modest = strcmp(name, "xterm") == 0 || strcmp(name, "putty") == 0;
    return modest ? COLORS_256 : terminfo->listed_colors;
}

struct look presumed_look(const struct terminfo *terminfo, bool assume_utf8)
{
    return (struct look){.colors = presume_colors(terminfo),
                         .glyphs = presume_glyphs(terminfo, assume_utf8)};
}
