#include "tty/findings.h"

static bool is_multiplexed(const struct findings *findings)
{
    return identity_is_tmux(&findings->identity) || identity_is_screen(&findings->identity);
}

static bool is_console(const struct findings *findings)
{
    return findings->console.found || findings->outer.console.found ||
           identity_may_be_console(&findings->outer.identity);
}

/* A multiplexer takes 256 colours, but turns them into mud for a terminal that it thinks has 8. */
static enum colors multiplexed_colors(const struct findings *findings,
                                      const struct terminfo *terminfo)
{
    if (findings->outer.colors != COLORS_AUTO)
        return findings->outer.colors;
    if (identity_is_tmux(&findings->identity) || identity_draws_sextants(&findings->outer.identity))
        return COLORS_256;
    return terminfo->listed_colors;
}

static enum colors colors_of(const struct findings *findings, const struct terminfo *terminfo)
{
    if (terminfo->presumed.colors == COLORS_MONO)
        return COLORS_MONO;
    if (is_console(findings))
        return COLORS_8;
    if (is_multiplexed(findings))
        return multiplexed_colors(findings, terminfo);
    if (findings->keeps_24bit || identity_draws_sextants(&findings->identity))
        return COLORS_24BIT;
    if (identity_may_be_console(&findings->identity))
        return terminfo->listed_colors;
    return terminfo->presumed.colors;
}

static bool has_sextants(const struct findings *findings)
{
    /* screen 4 garbles characters beyond U+FFFF. */
    bool tmux = identity_is_tmux(&findings->identity);
    return !findings->misfit_sextants &&
           identity_draws_sextants(tmux ? &findings->outer.identity : &findings->identity);
}

static enum glyphs glyphs_of(const struct findings *findings, const struct terminfo *terminfo)
{
    if (terminfo->presumed.glyphs == GLYPHS_ASCII || findings->wide_blocks ||
        findings->outer.lacks_utf8)
        return GLYPHS_ASCII;
    if (is_console(findings))
        return findings->console.half_blocks || findings->outer.console.half_blocks ? GLYPHS_BLOCKS
                                                                                    : GLYPHS_SHADES;
    return has_sextants(findings) ? GLYPHS_SEXTANTS : terminfo->presumed.glyphs;
}

struct look findings_look(const struct findings *findings, const struct terminfo *terminfo)
{
    return (struct look){.colors = colors_of(findings, terminfo),
                         .glyphs = glyphs_of(findings, terminfo)};
}
