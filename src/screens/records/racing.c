#include "screens/records/racing.h"

#include <stdio.h>
#include <stdlib.h>

#include "screens/parts/start.h"
#include "screens/records/figures.h"

#define GHOST_INK INK(RAMP_CYAN, 29)

/* The gap is no finer than a step, so the HUD shows less than this as none. */
enum { LEAST_GAP = TICKS_PER_SECOND / 10 };

struct racing {
    struct race *race;
    const struct run *run;
    struct ghost_view view;
};

static void end(struct services *services)
{
    race_free(services->racing->race);
    free(services->racing);
    services->racing = NULL;
    services->playfield.ghost = NULL;
}

bool racing_start(struct services *services, struct race *race, struct problem *problem)
{
    if (!race)
        return false;
    services->racing = memory_new(1, sizeof *services->racing);
    services->racing->race = race;
    bool started = start_new_run(services, race_plan(race), problem);
    if (!started)
        end(services);
    return started;
}

void racing_hand_over(struct services *services, const struct run *run)
{
    if (services->racing && race_suits(services->racing->race, run))
        services->racing->run = run;
}

void racing_leave(struct services *services, const struct run *run)
{
    if (services->racing && services->racing->run == run)
        end(services);
}

void racing_enter(struct services *services)
{
    struct racing *racing = services->racing;
    struct problem problem;
    if (!racing)
        return;
    if (race_enter(racing->race, racing->run, &problem))
        services->playfield.ghost = &racing->view;
    else
        messages_announce(&services->playfield.messages, UI_GOLD, problem.text);
    racing_follow(services);
}

static struct ghost *ghost_in_play(const struct services *services)
{
    return services->racing ? race_ghost(services->racing->race) : NULL;
}

void racing_follow(struct services *services)
{
    struct ghost *ghost = ghost_in_play(services);
    if (!ghost)
        return;
    struct racing *racing = services->racing;
    const struct world *world = run_world(racing->run);
    ghost_follow(ghost, world);
    bool exited = world->outcome == OUTCOME_EXITED, playing = ghost_is_playing(ghost);
    int gap = exited || abs(ghost_gap(ghost)) >= LEAST_GAP ? ghost_gap(ghost) : 0;
    racing->view = (struct ghost_view){
        {playing ? ghost_world(ghost) : NULL, 0, GHOST_INK, race_label(racing->race), true},
        figures_gap(gap, exited ? 2 : 1),
        figures_gap_color(gap)};
    if (!ghost_finishes(ghost) && (exited || !playing)) {
        racing->view.gap = (struct phrase){"ghost died"};
        racing->view.gap_color = UI_QUIET;
    }
}

void racing_add_result(const struct services *services, struct page *page)
{
    const struct ghost *ghost = ghost_in_play(services);
    if (!ghost)
        return;
    char text[TEXT_SIZE];
    const char *label = race_label(services->racing->race);
    struct phrase time = figures_time(ghost_ticks(ghost));
    if (ghost_finishes(ghost))
        snprintf(text, sizeof text, "%s took %s. You are %s.", label, time.text,
                 figures_gap(ghost_gap(ghost), 2).text);
    else
        snprintf(text, sizeof text, "%s died here, after %s.", label, time.text);
    page_add_paragraph(page, ghost_finishes(ghost) ? figures_gap_color(ghost_gap(ghost)) : UI_GOOD,
                       text);
}
