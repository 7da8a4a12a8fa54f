/* How fast the rules run, and how often each kind of bot wins. Times are of the CPU. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "content/level/reader.h"
#include "crowd.h"
#include "game/door.h"
#include "game/foe.h"
#include "game/planner.h"
#include "support/playthrough.h"

enum { SEEDS = 100, CROWD_TICKS = 1200 };

static struct assets *assets;
static struct problem problem;
static struct level level;
static struct tuning tuning;
static struct world world;

static double cpu_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void play(const char *label, enum course_mode mode, enum bot_style style, enum skill skill)
{
    double began = cpu_ms(), ticks = 0;
    int wins = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct run *run = playthrough_start(assets, mode, 1, skill, seed);
        struct run_summary summary = playthrough_finish(run, style, NULL);
        wins += summary.result == RUN_WON;
        ticks += summary.ticks;
    }
    printf("%s, %s: won %d of %d; %.0f ticks a second\n", label, skill_names[skill], wins, SEEDS,
           ticks * 1000 / (cpu_ms() - began));
}

/* From every enemy to every pickup, with every door open so that the ways are long. */
static void time_paths(void)
{
    double total = 0, worst = 0;
    int paths = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        struct run *run = playthrough_start(assets, COURSE_CAMPAIGN, number, SKILL_HARD, 1);
        world = *run_world(run);
        for (int tile = 0; tile < world.level->width * world.level->height; tile++)
            door_open(&world, tile);
        for (int from = 0; from < world.mortal_count; from++)
            for (int to = world.mortal_count; to < world.actor_count; to++) {
                if (!kind_is_enemy(world.actors[from].kind) ||
                    !kind_is_pickup(world.actors[to].kind))
                    continue;
                double began = cpu_ms();
                for (int round = 0; round < 20; round++)
                    planner_find_route(&world, &world.actors[from],
                                       world_tile_at(&world, world.actors[to].position));
                double taken = (cpu_ms() - began) / 20;
                total += taken;
                worst = taken > worst ? taken : worst;
                paths++;
            }
        tuning = *world.tuning;
        run_close(run);
    }
    printf("a path on a campaign map: %.4f ms on average, %.4f ms at worst, of %d\n", total / paths,
           worst, paths);
}

static void build_crowd(int count, int side)
{
    struct text text = crowd_level(count, side);
    if (!level_read((struct source){"crowd", text.bytes, text.size}, &level, &problem) ||
        level.spawn_count != count)
        abort();
    free(text.bytes);
}

/* Nobody dies or gives up: all hunt the player, who runs in circles and fires, to the last tick. */
static void time_crowd(int count, int side)
{
    build_crowd(count, side);
    world_start(&world, world_setup_solo(&level, &tuning, SKILL_NORMAL, 1));
    double began = cpu_ms();
    for (int tick = 0; tick < CROWD_TICKS; tick++) {
        world.players[0].carry.health = 10000;
        for (int index = tick % 30; index < count; index += 30) {
            world.actors[index].health = 10000;
            enemy_provoke(&world, &world.actors[index], entity_of_seat(0));
        }
        world_tick(&world, &(struct command){.forward = COMMAND_FULL,
                                             .turn = 200,
                                             .buttons = BUTTON_FIRE | BUTTON_ASSIST});
    }
    if (world.ticks != CROWD_TICKS)
        abort();
    printf("%d awake enemies on %dx%d: %.4f ms a tick\n", count, side, side,
           (cpu_ms() - began) / CROWD_TICKS);
}

int main(void)
{
    assets = assets_open(NULL, &problem);
    time_paths();
    time_crowd(120, 35);
    time_crowd(1200, 101);
    play("the bot on the campaign", COURSE_CAMPAIGN, BOT_DIRECT, SKILL_NORMAL);
    play("the bot on mazes", COURSE_MAZE, BOT_DIRECT, SKILL_NORMAL);
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
        play("hands on an xterm", COURSE_CAMPAIGN, BOT_HANDS, skill);
    play("only walking", COURSE_CAMPAIGN, BOT_WALKER, SKILL_NORMAL);
    assets_close(assets);
    return 0;
}
