#include "bot/bot.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bot/descent/shopper.h"
#include "bot/evade.h"
#include "bot/fight.h"
#include "bot/hands.h"
#include "bot/party.h"
#include "bot/pilot.h"
#include "game/actor.h"
#include "game/descent/descent.h"

struct bot {
    enum bot_style style;
    enum errand_kind errand;
    struct hands *hands; /* for BOT_HANDS */
    int next_tick;       /* any other tick means a new or reloaded level */
    int quarry;
    struct party party;
    struct pilot pilot;
    struct fight fight;
    struct bot_route route;
};

struct bot *bot_create(enum bot_style style, uint64_t seed)
{
    struct bot *bot = memory_new(1, sizeof *bot);
    bot->style = style;
    bot->errand = style == BOT_WALKER ? ERRAND_LEAVE : ERRAND_FINISH;
    bot->hands =
        style == BOT_HANDS ? hands_create((struct hands_setup){.round_trip_ms = 80}, seed) : NULL;
    bot->pilot.random = random_start(seed, 1);
    return bot;
}

void bot_set_errand(struct bot *bot, enum errand_kind errand)
{
    bot->errand = errand;
}

void bot_free(struct bot *bot)
{
    if (bot)
        hands_free(bot->hands);
    free(bot);
}

static void begin_level(struct bot *bot, const struct world *world, const struct player *player)
{
    route_start(&bot->route, world, bot->errand);
    fight_start(&bot->fight, world, bot->style == BOT_DIRECT || bot->style == BOT_TURRET);
    bot->quarry = NO_ACTOR;
    bot->party = (struct party){0};
    pilot_start(&bot->pilot, world, player);
}

static struct intent think(struct bot *bot, const struct world *world, const struct player *player,
                           struct stance stance)
{
    struct intent walking = route_follow(&bot->route, world, player, stance), intent = walking;
    bot->quarry = walking.target;
    intent.target = NO_ACTOR;
    if (bot->style != BOT_WALKER && !(bot->style == BOT_HANDS && bot->route.goal.urgent))
        intent = fight_intent(&bot->fight, world, player, stance, walking);
    if (bot->route.goal.urgent || bot->route.errand.urgent)
        intent.way = walking.way;
    if (world->mode == MODE_COOP)
        party_take_place(&bot->party, world, player, &intent);
    pilot_get_unstuck(&bot->pilot, world, player,
                      intent.fighting || bot->route.waiting || bot->party.content, &intent);
    pilot_mind_footing(world, stance, walking, &intent);
    if (bot->style == BOT_TURRET && intent.target != NO_ACTOR)
        intent.way = (struct point){0, 0};
    if (bot->style == BOT_DIRECT || bot->style == BOT_HANDS)
        evade(world, player, stance.position, &bot->route.search, &intent);
    return intent;
}

static struct command obey(struct bot *bot, const struct world *world, const struct player *player,
                           struct intent intent)
{
    struct command command = pilot_command(&bot->pilot, world, player, intent);
    command.buttons |= BUTTON_ASSIST;
    entity aimed = player->target;
    if (intent.target != NO_ACTOR && entity_is_actor(aimed) &&
        actor_is_alive(&world->actors[aimed]) &&
        (aimed == intent.target || world->actors[aimed].kind != KIND_BARREL))
        command.buttons |= BUTTON_FIRE;
    return world_is_descent(world) && intent.fighting ? shopper_use_perks(world, player, command)
                                                      : command;
}

struct command bot_command_in_party(struct bot *bot, const struct world *world, int seat,
                                    unsigned people)
{
    assert(seat >= 0 && seat < world->player_count);
    const struct player *player = &world->players[seat];
    if (!player_is_standing(player))
        return (struct command){0};
    if (world->ticks == 0 || world->ticks != bot->next_tick)
        begin_level(bot, world, player);
    bot->next_tick = world->ticks + 1;
    if (world->mode == MODE_COOP)
        party_direct(&bot->party, world, seat, people, &bot->route);
    route_watch(&bot->route, world, player);
    if (bot->style != BOT_WALKER)
        fight_watch(&bot->fight, world, player, bot->quarry);
    if (!bot->hands) {
        struct stance stance = {player->position, player->facing};
        return obey(bot, world, player, think(bot, world, player, stance));
    }
    if (hands_ready(bot->hands)) {
        struct stance stance = hands_foresee(bot->hands, world, player);
        struct intent intent = think(bot, world, player, stance);
        hands_act(bot->hands, stance, &intent);
    }
    return hands_command(bot->hands, world, player);
}

struct command bot_command(struct bot *bot, const struct world *world, int seat)
{
    return bot_command_in_party(bot, world, seat, 0);
}
