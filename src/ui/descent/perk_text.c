#include "ui/descent/perk_text.h"

#include <stdio.h>
#include <string.h>

/* In a detail, @ is the amount and & the extra, both times the rank; ~ is the seconds. */
static const struct {
    const char *summary, *detail;
} texts[FIRST_AID + 1] = {
    [PERK_PIERCING] = {"Shots go through armour and bodies",
                       "A shot goes on into & more enemies, and ignores armour. A boss's plating "
                       "lets @% more through."},
    [PERK_RICOCHET] = {"Every hit jumps to a second enemy",
                       "Whatever you hit, the enemy nearest to it takes @% of the damage too."},
    [PERK_LEECH] = {"Kills heal you", "Each kill gives @ health, however it was made."},
    [PERK_BURST] = {"The dead explode",
                    "A body goes off for up to @% of its own health, and can set off the next. "
                    "It cannot hurt you."},
    [PERK_CLEAVER] = {"A long, heavy knife that earns armour",
                      "The knife (key 1) reaches further and hits @% harder. A kill with it in "
                      "hand gives & armour."},
    [PERK_INCENDIARY] = {"Hits set enemies on fire",
                         "Each bullet or pellet has a @% chance to light a fire for ~ s."},
    [PERK_WILDFIRE] = {"Fire spreads from the dead and burning",
                       "Enemies near a kill, or near one that burns, catch fire. All fire burns "
                       "@% hotter."},
    [PERK_GLASS_CANNON] = {"Hit far harder, and be hit harder",
                           "You deal @% more damage, and take &% more."},
    [PERK_MAGNET] = {"Coins and ammunition fly to you",
                     "Those in sight come from across a room. Each rank pulls from further."},
    [PERK_INTEREST] = {"Coins that you keep earn more",
                       "At each exit your coins grow by @%, up to & a floor."},
    [PERK_FRENZY] = {"Kills speed up your weapons", "For ~ s after a kill you attack @% faster."},
    [PERK_THORNS] = {"Whoever hurts you is hurt worse",
                     "An enemy takes @% of each wound that it gives you."},
    [PERK_SECOND_WIND] = {"Survive one death",
                          "A fatal blow leaves you @ health and a shield for ~ s. Then it is "
                          "spent, and may be on sale again."},
    [PERK_SCROUNGER] = {"Kills reload your guns",
                        "At each kill, every gun that you own has a @% chance of a box of "
                        "ammunition."},
    [PERK_GRENADIER] = {"Safe grenades that burst on contact",
                        "They cannot hurt you, and hit &% harder. A kill has a @% chance to give "
                        "more."},
    [PERK_FINISHER] = {"The badly wounded drop dead",
                       "Any enemy but a boss dies once it is below @% of its health."},
    [FIRST_AID] = {"Back to full health", "Wounds go down the stairs with you, unless you pay."},
};

struct phrase perk_text_name(int ware, int rank)
{
    struct phrase name = text_title(ware == FIRST_AID ? "first-aid" : perk_names[ware]);
    return rank > 1 ? text_phrase("%s %d", name.text, rank) : name;
}

const char *perk_text_summary(int ware)
{
    return texts[ware].summary;
}

void perk_text_detail(const struct tuning *tuning, int ware, int rank, char out[TEXT_SIZE])
{
    enum { NUMBER_SIZE = 12 };
    for (const char *text = texts[ware].detail; *text; text++) {
        if (!strchr("@&~", *text)) {
            *out++ = *text;
            continue;
        }
        const struct perk_tuning *perk = &tuning->descent.perks[ware];
        out += snprintf(out, NUMBER_SIZE, "%d",
                        *text == '~' ? text_seconds(perk->ticks)
                                     : rank * (*text == '@' ? perk->amount : perk->extra));
    }
    *out = '\0';
}
