/* The pause menu. */
#include <stdio.h>

#include "game/descent/descent.h"
#include "screens/parts/results.h"
#include "screens/parts/saving.h"
#include "screens/parts/setting_rows.h"
#include "screens/records/restarting.h"
#include "ui/menu.h"

enum { RESUME = 1, MAP, PERKS, HELP, OPTIONS, CODE, RESTART, TITLE, QUIT };

struct pause {
    const char *reason; /* or NULL */
};

static void open_pause(struct screen *screen, struct services *services, const struct route *route)
{
    struct pause *pause = screen->state;
    pause->reason = route->text;
    controls_release(services->controls);
    screen->unasked = pause->reason;
    saving_try(services, screen->run);
}

static void add_progress(const struct run *run, struct page *page)
{
    const struct world *world = run_world(run);
    const struct tally *tally = &world->tally;
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "Kills %d/%d  Secrets %d/%d  Time %s", tally->kills,
             tally->kill_total, tally->secrets, tally->secret_total,
             text_duration(world->ticks).text);
    page_add_paragraph(page, UI_QUIET, text);
    struct run_summary summary = run_summary(run);
    struct course course = summary.plan.course;
    const char *standing = run_path(run) ? "Ranked run" : "Unranked unless saved";
    page_add_number(page, summary.ranked ? standing : "Unranked run", "%s",
                    skill_names[summary.plan.skill]);
    if (course.mode == COURSE_MAZE)
        page_add_number(page, "Maze seed", "%llu", (unsigned long long)course.seed);
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    const struct pause *pause = screen->state;
    page_set_title(page, 40, "Paused");
    if (pause->reason)
        page_add_paragraph(page, UI_GOLD, pause->reason);
    add_progress(screen->run, page);
    saving_add_warning(screen->run, page);
    page_add_gap(page);
    page_add(page, RESUME, "Resume", NULL);
    page_add(page, MAP, "Map", NULL);
    if (world_is_descent(run_world(screen->run)))
        page_add(page, PERKS, "Your perks", NULL);
    page_add(page, HELP, "Help", NULL);
    setting_row_add(services, SETTING_COLORS, page);
    setting_row_add(services, SETTING_GLYPHS, page);
    setting_row_add(services, SETTING_DETAIL, page);
    page_add(page, OPTIONS, "All options", NULL);
    const struct guest *guest = services->profile.guest;
    if (guest_code(guest))
        page_add(page, CODE, "Show your code", guest->knows_code ? NULL : "note it");
    if (run_world(screen->run)->outcome == OUTCOME_PLAYING && !run_summary(screen->run).plan.bot)
        page_add(page, RESTART, "Restart level", NULL);
    page_add(page, TITLE, results_title_label(screen->run), NULL);
    page_add(page, QUIT, run_path(screen->run) ? "Save and quit" : "Quit", NULL);
    bool q_quits = !screen->unasked && menu_is_quit(services_bindings(services),
                                                    &(struct input){.key = 'q', .physical = 'q'});
    page_set_note(page, 1, q_quits ? "Esc resumes, Q quits" : "Esc resumes");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    static const enum screen_id screens[] = {[MAP] = SCREEN_MAP,
                                             [HELP] = SCREEN_HELP,
                                             [OPTIONS] = SCREEN_OPTIONS,
                                             [CODE] = SCREEN_SHOW_CODE};
    struct navigation *navigation = &services->navigation;
    if ((id == TITLE || id == QUIT) && !saving_may_leave(services, screen->run, id))
        return;
    if (id == RESUME)
        navigate_back(navigation);
    else if (id == RESTART)
        restarting_request(services, screen->run, id);
    else if (id == PERKS)
        navigate_to(navigation, (struct route){SCREEN_PERKS, .run = screen->run});
    else if (id == TITLE)
        navigate_to_title(navigation);
    else if (id == QUIT)
        navigate_quit(navigation);
    else if (id >= SETTING_ROW)
        setting_row_step(screen, services, id, 1);
    else
        navigate_to(navigation, (struct route){.screen = screens[id]});
}

static bool take_map_key(struct screen *screen, struct services *services,
                         const struct input *input)
{
    bool wanted = menu_is_shortcut(services_bindings(services), input, ACTION_MAP);
    if (wanted)
        choose(screen, services, MAP);
    return wanted;
}

const struct screen_type pause_screen = {
    .state_size = sizeof(struct pause),
    .open = open_pause,
    .dialog = describe,
    .key = take_map_key,
    .choose = choose,
    .step = setting_row_step,
    .shortcuts = true,
};
