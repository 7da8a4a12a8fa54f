/* Reads what a run that begins in the level starts with. */
#include <ctype.h>

#include "content/level/attribute.h"

enum { AMOUNT_LIMIT = 999 };

/* Takes what follows an item, unless that is the next item's name. */
static struct span take_amount(struct span *rest)
{
    struct span after = *rest, word = attribute_take_item(&after);
    if (word.length == 0 || isalpha((unsigned char)word.start[0]))
        return (struct span){0};
    *rest = after;
    return word;
}

static bool read_ammunition(struct level_parser *parser, struct span item, struct span *rest)
{
    int kind = span_find(item, kind_names, KIND_COUNT);
    if (kind < 0 || !kind_is_ammo((enum kind)kind))
        return false;
    struct span number = take_amount(rest);
    int amount =
        number.length > 0 ? attribute_number(parser, number, 0, AMOUNT_LIMIT) : AMOUNT_LIMIT;
    parser->level->kit_ammo[kind_traits[kind].ammo] = (struct kit_ammo){true, (int16_t)amount};
    return true;
}

static void refuse_item(struct level_parser *parser, struct span item)
{
    struct suggestion suggestion = {.typed = item};
    suggestion_offer_all(&suggestion, weapon_names, WEAPON_COUNT);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        if (kind_is_ammo(kind))
            suggestion_offer(&suggestion, kind_names[kind]);
    parser_suggest(parser, &suggestion,
                   "is not a weapon or ammunition: write such as 'shotgun, shells 20'");
}

void parser_read_kit(struct level_parser *parser, struct span rest)
{
    for (struct span item; (item = attribute_take_item(&rest)).length > 0;) {
        int weapon = span_find(item, weapon_names, WEAPON_COUNT);
        if (weapon >= 0) {
            parser->level->kit |= (uint16_t)(1 << weapon);
        } else if (!read_ammunition(parser, item, &rest)) {
            refuse_item(parser, item);
            take_amount(&rest); /* which is no second fault */
        }
    }
}
