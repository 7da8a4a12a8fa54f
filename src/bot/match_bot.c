#include "bot/match_bot.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/bot.h"

struct match_bot {
    struct bot *solo;
};

struct match_bot *match_bot_create(enum skill skill, uint64_t seed)
{
    struct match_bot *bot = memory_new(1, sizeof *bot);
    bot->solo = bot_create(skill == SKILL_EASY ? BOT_TURRET : BOT_DIRECT, seed);
    return bot;
}

void match_bot_free(struct match_bot *bot)
{
    if (bot)
        bot_free(bot->solo);
    free(bot);
}

struct command match_bot_command(struct match_bot *bot, const struct world *world, int seat,
                                 unsigned people)
{
    assert(!(people >> seat & 1));
    return bot_command(bot->solo, world, seat);
}

const char *match_bot_name(int seat)
{
    static const char *const names[WORLD_PLAYER_LIMIT] = {"Cog",   "Rivet",  "Servo",  "Piston",
                                                          "Diode", "Gasket", "Dynamo", "Widget"};
    assert(seat >= 0 && seat < WORLD_PLAYER_LIMIT);
    return names[seat];
}
