#include "bot/match_bot.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/bot.h"
#include "bot/deathmatch/contestant.h"

struct match_bot {
    struct contestant *contestant;
    struct bot *companion;
};

struct match_bot *match_bot_create(enum skill skill, uint64_t seed)
{
    struct match_bot *bot = memory_new(1, sizeof *bot);
    bot->contestant = contestant_create(&talents[skill], NULL, seed);
    bot->companion = bot_create(BOT_DIRECT, seed);
    return bot;
}

void match_bot_free(struct match_bot *bot)
{
    if (!bot)
        return;
    contestant_free(bot->contestant);
    bot_free(bot->companion);
    free(bot);
}

struct command match_bot_command(struct match_bot *bot, const struct world *world, int seat,
                                 unsigned people)
{
    return world->mode == MODE_DEATHMATCH
               ? contestant_command(bot->contestant, world, seat)
               : bot_command_in_party(bot->companion, world, seat, people & ~(1u << seat));
}

const char *match_bot_name(int seat)
{
    static const char *const names[WORLD_PLAYER_LIMIT] = {"Cog",   "Rivet",  "Servo",  "Piston",
                                                          "Diode", "Gasket", "Dynamo", "Widget"};
    assert(seat >= 0 && seat < WORLD_PLAYER_LIMIT);
    return names[seat];
}
