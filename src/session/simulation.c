#include "session/simulation.h"

#include <assert.h>
#include <string.h>

#include "base/util.h"
#include "content/tuning_reader.h"
#include "game/descent/floor_tuning.h"

bool simulation_tune(struct simulation *simulation, struct source text, struct problem *problem)
{
    struct tuning tuning = {0};
    if (!tuning_read(text, &tuning, problem))
        return false;
    simulation->tuning = tuning;
    const struct world *world = &simulation->world;
    if (world->descent.floor > 0)
        floor_tuning_make(&simulation->floor_tuning, &tuning, world->descent.floor,
                          &world->players[0].carry.belongings);
    return true;
}

bool simulation_upgrade(struct simulation *simulation, struct upgrade upgrade,
                        struct problem *problem)
{
    assert(upgrade.version.rules > simulation->version.rules);
    if (!simulation_tune(simulation, upgrade.tuning, problem))
        return false;
    simulation->version = upgrade.version;
    return true;
}

/* A match's seats begin empty, and the rules equip whoever takes one. */
static void give_kit(const struct simulation *simulation, struct checkpoint *checkpoint)
{
    memset(checkpoint->carries, 0, sizeof checkpoint->carries);
    if (checkpoint->mode == MODE_SOLO)
        checkpoint->carries[0] =
            carry_start(simulation->version.rules, &simulation->level, &simulation->tuning);
}

static struct shop shop_after(const struct simulation *simulation, int floor,
                              const struct carry *carry)
{
    const struct course *course = &simulation->header.plan.course;
    return course->mode == COURSE_DESCENT && floor > 0
               ? shop_stock(&simulation->tuning, course->seed, floor, carry)
               : (struct shop){0};
}

struct shop simulation_shop(const struct simulation *simulation)
{
    return shop_after(simulation, simulation->checkpoint.level,
                      &simulation->world.players[0].carry);
}

/* Changes the first carry of `checkpoint` by its basket. */
static bool pay(const struct simulation *simulation, struct checkpoint *checkpoint)
{
    struct shop shop = shop_after(simulation, checkpoint->level - 1, checkpoint->carries);
    return shop_sell(&shop, &simulation->tuning, checkpoint->basket, checkpoint->carries);
}

static void start_world(struct simulation *simulation, const struct checkpoint *checkpoint)
{
    const struct run_plan *plan = &simulation->header.plan;
    assert(checkpoint->mode == plan->mode);
    struct world_setup setup = {
        .rules = simulation->version.rules,
        .level = &simulation->level,
        .tuning = &simulation->tuning,
        .skill = plan->skill,
        .seed = random_start(plan->course.seed, (uint64_t)checkpoint->level).state,
        .player_count = seats_of(plan->mode),
        .mode = plan->mode,
    };
    memcpy(setup.carries, checkpoint->carries, sizeof setup.carries);
    if (plan->course.mode == COURSE_DESCENT) {
        setup.floor = checkpoint->level;
        setup.tuning = &simulation->floor_tuning;
        floor_tuning_make(&simulation->floor_tuning, &simulation->tuning, setup.floor,
                          &setup.carries[0].belongings);
    }
    world_start(&simulation->world, setup);
}

bool simulation_enter(struct simulation *simulation, struct checkpoint checkpoint,
                      struct level_demands demands, struct problem *problem)
{
    struct checkpoint paid = checkpoint;
    if (!pay(simulation, &paid))
        return problem_set(problem, "a purchase was not on offer, or could not be paid for");
    if (!level_read_with(demands, checkpoint.text, &simulation->level, problem)) {
        /* Reading the old text again spares the memory of a second level. */
        struct problem none;
        if (simulation->checkpoint.text.bytes)
            level_load(simulation->checkpoint.text, &simulation->level, &none);
        return false;
    }
    if (checkpoint.cause == CAUSE_BEGIN) {
        give_kit(simulation, &checkpoint);
        paid = checkpoint;
    }
    start_world(simulation, &paid);
    simulation->basket = 0;
    simulation->checkpoint = checkpoint;
    simulation->ticks = checkpoint.ticks;
    simulation->roster = checkpoint.roster;
    memcpy(simulation->earlier, checkpoint.totals, sizeof simulation->earlier);
    simulation->edition++;
    return true;
}

void simulation_keep_text(struct simulation *simulation, struct buffer *copy)
{
    struct source *text = &simulation->checkpoint.text;
    copy->size = 0;
    buffer_add(copy, text->bytes, text->size);
    *text = (struct source){"the run's level", copy->bytes, copy->size};
}

void simulation_tick(struct simulation *simulation, const struct command *commands)
{
    assert(simulation->world.outcome == OUTCOME_PLAYING);
    world_tick(&simulation->world, commands);
    simulation->ticks++;
    for (int seat = 0; seat < simulation->world.player_count; seat++)
        if (commands[seat].presence == PRESENCE_NEW || commands[seat].presence == PRESENCE_EMPTY)
            simulation->earlier[seat] = (struct totals){0};
}

struct totals simulation_totals(const struct simulation *simulation, int seat)
{
    const struct standing *standing = &simulation->world.players[seat].standing;
    return (struct totals){simulation->earlier[seat].kills + standing->kills,
                           simulation->earlier[seat].deaths + standing->deaths};
}

struct checkpoint simulation_next(const struct simulation *simulation)
{
    const struct world *world = &simulation->world;
    struct checkpoint next = {.cause = CAUSE_NEXT,
                              .level = simulation->checkpoint.level + 1,
                              .ticks = simulation->ticks,
                              .mode = world->mode,
                              .basket = simulation->basket,
                              .roster = simulation->roster};
    for (int seat = 0; seat < world->player_count; seat++) {
        next.carries[seat] = world->players[seat].carry;
        if (world->mode != MODE_SOLO)
            next.totals[seat] = simulation_totals(simulation, seat);
    }
    return next;
}

static bool is_finished(const struct world *world)
{
    return world->outcome == OUTCOME_EXITED || world->outcome == OUTCOME_DECIDED;
}

enum run_result simulation_result(const struct simulation *simulation)
{
    if (simulation->world.outcome == OUTCOME_DIED)
        return RUN_DIED;
    bool last = simulation->checkpoint.level >= simulation->header.last_level;
    return last && is_finished(&simulation->world) ? RUN_WON : RUN_UNFINISHED;
}

/* A party's is the sum of its players', and a deathmatch's is the leader's. */
static int score_of(const struct world *world)
{
    int sum = 0, best = 0;
    for (int seat = 0; seat < world->player_count; seat++) {
        sum += world->players[seat].carry.score;
        best = int_max(best, world->players[seat].carry.score);
    }
    return world->mode == MODE_DEATHMATCH ? best : sum;
}

struct mark simulation_mark(const struct simulation *simulation)
{
    struct mark mark = {
        .result = simulation_result(simulation),
        .level = simulation->checkpoint.level,
        .levels_finished = simulation->checkpoint.level -
                           simulation->header.plan.course.first_level +
                           is_finished(&simulation->world),
        .score = score_of(&simulation->world),
        .ticks = simulation->ticks,
        .hash = world_hash(&simulation->world),
    };
    memcpy(mark.level_name, simulation->level.name, strlen(simulation->level.name));
    return mark;
}
