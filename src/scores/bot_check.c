#include "scores/bot_check.h"

#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "session/playback.h"

/* Nobody makes this many moves in a row, each in the very tick in which a bot would. */
enum { TELLING_MOVES = 40 };

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

/* A held key's turn speeds up by itself, so a change of pace is no move. */
static bool is_move(struct command from, struct command to)
{
    return sign(from.forward) != sign(to.forward) || sign(from.strafe) != sign(to.strafe) ||
           sign(from.turn) != sign(to.turn) || from.buttons != to.buttons ||
           from.weapon != to.weapon;
}

/* Counts moves for as long as the journal's commands are the bot's. */
static bool follows(struct playback *playback, struct bot *bot)
{
    const struct world *world = &playback->simulation->world;
    struct command before = {0};
    struct problem none;
    for (int moves = 0; moves < TELLING_MOVES;) {
        if (world->outcome != OUTCOME_PLAYING)
            return false;
        struct command own = commands_fit(playback->simulation->version.format, MODE_SOLO,
                                          bot_command(bot, world, 0));
        if (playback_step(playback, &none) != REPLAY_MOVED ||
            memcmp(&own, playback->streak.commands, sizeof own) != 0)
            return false;
        moves += is_move(before, own);
        before = own;
    }
    return true;
}

/* Each level is tried, since a bot can be handed a run that a person began. */
bool bot_check_played(const struct journal *journal)
{
    struct playback playback = {.journal = journal,
                                .simulation = memory_new(1, sizeof(struct simulation))};
    struct problem none;
    bool played = false;
    for (int segment = 0; segment < journal->segment_count && !played; segment++) {
        for (enum bot_style style = 0; style < BOT_STYLE_COUNT && !played; style++) {
            struct bot *bot = bot_create(style, journal->header.plan.course.seed);
            played = playback_start(&playback, segment, &none) && follows(&playback, bot);
            bot_free(bot);
        }
    }
    free(playback.simulation);
    return played;
}
