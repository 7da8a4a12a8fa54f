/* Which character of the map stands for what: the built-in legend, and a level's own lines. */
#include "base/util.h"
#include "content/level/parser.h"

/* Each is a symbol, a blank, and what a legend line would say of it. */
// clang-format off
static const char *const built_in_legend[] = {
    ". floor", "# wall", "| door", "- door", "? secret", "X exit", "% bars",
    "R door, lock red", "B door, lock blue", "Y door, lock yellow",
    "r red-key", "b blue-key", "y yellow-key",
    "@ player", "^ player, facing north", "> player, facing east", "v player, facing south",
    "< player, facing west",
    "g guard", "G guard, ambush", "s soldier", "S soldier, ambush", "d hound", "D hound, ambush",
    "h heavy", "H heavy, ambush", "m marksman", "M marksman, ambush", "W warden, ambush",
    "a scavenger", "n nest", "o barrel",
    "c coin", "$ treasure", "+ health", "e shells", "u bullets", "i rounds", "! grenades",
    "3 shotgun", "4 machine-gun", "5 sniper", "6 assault-rifle", "7 flamethrower",
    "j fuel", "] vest", "Q fury", "O shield",
    "I column", "T table", "C crate", "U bunk", "P plant", "F brazier", "A armour", "K console",
    "V vat", "L stalagmite", "* lamp", "& chandelier", "x bones", "f fungus",
};
// clang-format on

void parser_read_legend(struct level_parser *parser, struct span character, struct span attributes)
{
    unsigned char code = (unsigned char)character.start[0];
    if (code <= ' ' || code > '~') {
        parser_reject(parser, character, "cannot be a symbol: use a printable ASCII character");
        return;
    }
    struct legend_entry *symbol = &parser->symbols[code];
    if (parser->strict && symbol->line > 0)
        parser_fault(parser, parser_word_place(parser, character),
                     "'%c' was already defined on line %d", code, symbol->line);
    *symbol = (struct legend_entry){.line = parser->line_number};
    parser_read_symbol(parser, attributes, symbol);
}

void parser_default_legend(struct level_parser *parser)
{
    parser->line_number = -1;
    for (int i = 0; i < COUNT(built_in_legend); i++) {
        struct span attributes = span_of(built_in_legend[i]), symbol = span_take_word(&attributes);
        parser->line_start = symbol.start;
        parser_read_legend(parser, symbol, span_trim(attributes));
    }
}
