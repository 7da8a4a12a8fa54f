/* The screen of --workshop: it follows a file, and keeps the maker inside what that holds. */
#include "workshop/workshop.h"

#include <stdlib.h>

#include "content/tuning_reader.h"
#include "journal/format.h"
#include "screens/parts/steering.h"
#include "screens/parts/world_view.h"

static void show_world(struct workshop *workshop, struct services *services)
{
    enum minimap_size map = services->playfield.map;
    playfield_enter(&services->playfield, &workshop->tour.world, 0, services->data.art, 1);
    services->playfield.map = map;
}

void workshop_look(struct workshop *workshop, struct services *services)
{
    if (workshop->tour.playing)
        controls_release(services->controls);
    tour_look(&workshop->tour, &workshop->draft.shown);
    show_world(workshop, services);
}

void workshop_play(struct workshop *workshop, struct services *services)
{
    struct run_plan plan = launch_first_plan(&services->launch);
    tour_play(&workshop->tour, plan.skill, plan.course.seed);
    show_world(workshop, services);
}

void workshop_turn_to(struct workshop *workshop, const struct art *art, enum sheet sheet)
{
    free(workshop->catalogue.cards);
    workshop->sheet = sheet;
    workshop->catalogue = sheet == SHEET_TEXTURES ? catalogue_of_textures(art)
                          : sheet == SHEET_THINGS
                              ? catalogue_of_things(art, &workshop->draft.report.layout)
                              : (struct catalogue){0};
}

/* Whoever has just saved is at the editor, so play stops too. */
static void take_save(struct workshop *workshop, struct services *services)
{
    if (draft_check(&workshop->draft, services->data.art) || workshop->tour.playing)
        workshop_look(workshop, services);
    workshop->marks[SHEET_FAULTS] = 0;
    bool mended = workshop->sheet == SHEET_FAULTS && workshop->draft.report.count == 0;
    workshop_turn_to(workshop, services->data.art, mended ? SHEET_LEVEL : workshop->sheet);
}

static bool read_tuning(struct assets *assets, struct tuning *out, struct problem *problem)
{
    struct source text;
    return assets_read(assets, TUNING_ASSET, &text, problem) && tuning_read(text, out, problem);
}

static bool reload(struct screen *screen, struct services *services, struct problem *problem)
{
    struct workshop *workshop = screen->state;
    bool tuned = read_tuning(services->data.assets, &workshop->tour.tuning, problem);
    take_save(workshop, services);
    return tuned;
}

static void open_workshop(struct screen *screen, struct services *services,
                          const struct route *route)
{
    struct workshop *workshop = screen->state;
    struct problem problem;
    /* The built-in tuning stands in for a user's that has a fault. */
    struct assets *built_in = assets_open(NULL, &problem);
    read_tuning(built_in, &workshop->tour.tuning, &problem);
    assets_close(built_in);
    edited_file_start(&workshop->draft.file, route->text);
    if (!reload(screen, services, &problem))
        navigate_failure(&services->navigation, &problem);
    screen->ticking = screen->holds_keys = true;
    screen->wake_at = edited_file_next_look(&workshop->draft.file, clock_now());
}

static void close_workshop(struct screen *screen, struct services *services)
{
    struct workshop *workshop = screen->state;
    draft_free(&workshop->draft);
    free(workshop->catalogue.cards);
    services->playfield.world = NULL;
}

static void look_at_file(struct screen *screen, struct services *services)
{
    struct workshop *workshop = screen->state;
    if (edited_file_look(&workshop->draft.file, clock_now()))
        take_save(workshop, services);
    screen->wake_at = edited_file_next_look(&workshop->draft.file, clock_now());
}

static void end_play(struct workshop *workshop, struct services *services)
{
    const struct world *world = &workshop->tour.world;
    struct problem words;
    problem_set(&words, "%s after %s, with %d of %d kills",
                world->outcome == OUTCOME_DIED ? "You died" : "You reached the exit",
                text_duration(world->ticks).text, world->tally.kills, world->tally.kill_total);
    workshop_look(workshop, services);
    messages_announce(&services->playfield.messages, UI_GOLD, words.text);
}

static void tick(struct screen *screen, struct services *services, microseconds due)
{
    struct workshop *workshop = screen->state;
    struct tour *tour = &workshop->tour;
    if (!tour->design)
        return;
    struct command command = steering_command(services, due);
    if (tour->playing)
        world_tick(&tour->world, &command);
    else
        tour_move(tour, command);
    world_view_follow(services, tour->playing);
    if (tour->world.outcome != OUTCOME_PLAYING && !world_view_linger(&services->playfield))
        end_play(workshop, services);
}

/* Time stands still until the next key, but the file is still followed. */
static void interrupt(struct screen *screen, struct services *services, enum interruption reason)
{
    (void)reason;
    controls_release(services->controls);
    screen->ticking = false;
}

const struct screen_type workshop_screen = {
    .state_size = sizeof(struct workshop),
    .open = open_workshop,
    .close = close_workshop,
    .background = workshop_draw,
    .key = workshop_take_key,
    .tick = tick,
    .wake = look_at_file,
    .interrupt = interrupt,
    .reload = reload,
};
