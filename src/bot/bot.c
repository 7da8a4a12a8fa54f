#include "bot/bot.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "bot/evade.h"
#include "bot/fight.h"
#include "bot/hands.h"
#include "bot/route.h"
#include "game/actor.h"

enum {
    TURN_RAMP_TICKS = 26, /* as long as a held key takes to reach the full rate */
    QUICK_TURN_FROM = DEGREES(80),
    STUCK_TICKS = TICKS_PER_SECOND,
    JIGGLE_TICKS = TICKS_PER_SECOND / 3,
};

struct bot {
    enum bot_style style;
    struct hands *hands; /* for BOT_HANDS */
    struct random random;
    int next_tick; /* any other tick means a new or reloaded level */
    int quarry;
    int turning;         /* ticks for which it has turned one way; negative to the left */
    struct point anchor; /* where it last made headway, and when */
    int anchored_at;
    angle jiggle;
    struct fight fight;
    struct bot_route route;
};

struct bot *bot_create(enum bot_style style, uint64_t seed)
{
    struct bot *bot = memory_new(1, sizeof *bot);
    bot->style = style;
    bot->hands = style == BOT_HANDS ? hands_create(seed) : NULL;
    bot->random = random_start(seed, 1);
    return bot;
}

void bot_free(struct bot *bot)
{
    if (bot)
        hands_free(bot->hands);
    free(bot);
}

static void begin_level(struct bot *bot, const struct world *world, const struct player *player)
{
    route_start(&bot->route, world, bot->style == BOT_WALKER);
    fight_start(&bot->fight, world, bot->style == BOT_DIRECT || bot->style == BOT_TURRET);
    bot->quarry = NO_ACTOR;
    bot->anchor = player->position;
    bot->anchored_at = world->ticks;
}

/* When it has got nowhere for a while, it steps some other way for a moment. */
static void get_unstuck(struct bot *bot, const struct world *world, const struct player *player,
                        struct intent *intent)
{
    int waited = world->ticks - bot->anchored_at;
    if (intent->fighting || bot->route.waiting || waited > STUCK_TICKS + JIGGLE_TICKS ||
        !point_within(bot->anchor, player->position, FIXED_HALF)) {
        bot->anchor = player->position;
        bot->anchored_at = world->ticks;
        bot->jiggle = (angle)random_between(&bot->random, DEGREES(60), DEGREES(300));
    } else if (waited > STUCK_TICKS) {
        intent->way = angle_heading((angle)(intent->look + bot->jiggle));
    }
}

/* Sidestepping may end at a wall, but not over an edge or in a hazard. */
static void mind_footing(const struct world *world, struct stance stance, struct intent walking,
                         struct intent *intent)
{
    bool on_route = intent->way.x == walking.way.x && intent->way.y == walking.way.y;
    if (!on_route && route_is_risky(world, stance.position, intent->way))
        intent->way = (struct point){0, 0};
}

static struct intent think(struct bot *bot, const struct world *world, const struct player *player,
                           struct stance stance)
{
    struct intent walking = route_follow(&bot->route, world, player, stance), intent = walking;
    bot->quarry = walking.target;
    intent.target = NO_ACTOR;
    if (bot->style != BOT_WALKER && !(bot->style == BOT_HANDS && bot->route.goal.urgent))
        intent = fight_intent(&bot->fight, world, player, stance, walking);
    if (bot->route.goal.urgent)
        intent.way = walking.way;
    get_unstuck(bot, world, player, &intent);
    mind_footing(world, stance, walking, &intent);
    if (bot->style == BOT_TURRET && intent.target != NO_ACTOR)
        intent.way = (struct point){0, 0};
    if (bot->style == BOT_DIRECT || bot->style == BOT_HANDS)
        evade(world, player, stance.position, &bot->route.search, &intent);
    return intent;
}

static void turn_toward(struct bot *bot, const struct world *world, const struct player *player,
                        angle look, struct command *command)
{
    const struct player_tuning *tuning = &world->tuning->player;
    int error = angle_difference((angle)(player->facing + player->quick_turn), look);
    int direction = error < 0 ? -1 : 1;
    if (abs(error) > QUICK_TURN_FROM && player->quick_turn == 0) {
        command->buttons |= error < 0 ? BUTTON_QUICK_LEFT : BUTTON_QUICK_RIGHT;
        return;
    }
    int held = int_clamp(bot->turning * direction, 0, TURN_RAMP_TICKS);
    int rate =
        tuning->turn_start + (tuning->turn_full - tuning->turn_start) * held / TURN_RAMP_TICKS;
    command->turn = (int16_t)int_clamp(error, -rate, rate);
    bot->turning = abs(error) > rate ? (held + 1) * direction : 0;
}

static struct command obey(struct bot *bot, const struct world *world, const struct player *player,
                           struct intent intent)
{
    struct point heading = angle_heading(player->facing);
    int aimed = player->target;
    struct command command = {
        .forward = (int8_t)(point_along(intent.way, heading) * COMMAND_FULL / FIXED_ONE),
        .strafe = (int8_t)(point_across(intent.way, heading) * COMMAND_FULL / FIXED_ONE),
        .weapon = (uint8_t)intent.weapon,
        .buttons = BUTTON_ASSIST | (intent.use ? BUTTON_USE : 0),
    };
    if (intent.target != NO_ACTOR && aimed != NO_ACTOR && actor_is_alive(&world->actors[aimed]) &&
        (aimed == intent.target || world->actors[aimed].kind != KIND_BARREL))
        command.buttons |= BUTTON_FIRE;
    turn_toward(bot, world, player, intent.look, &command);
    return command;
}

struct command bot_command(struct bot *bot, const struct world *world, int seat)
{
    assert(seat >= 0 && seat < world->player_count);
    const struct player *player = &world->players[seat];
    if (player->carry.health <= 0)
        return (struct command){0};
    if (world->ticks == 0 || world->ticks != bot->next_tick)
        begin_level(bot, world, player);
    bot->next_tick = world->ticks + 1;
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
