/* What the title menu has no room for: the less common ways to play. */
#include "base/util.h"
#include "screens/parts/start.h"

static void start_on_normal(struct services *services, enum course_mode mode)
{
    struct run_plan plan = launch_new_plan(&services->launch, mode, SKILL_NORMAL);
    struct problem problem;
    if (!start_new_run(services, plan, &problem))
        navigate_failure(&services->navigation, &problem);
}

static const struct {
    const char *label, *about;
    struct route route;
    bool starts;    /* a run of the route's mode, at once */
    bool needs_key; /* it is for a guest who came with an SSH key */
} rows[] = {
    {"The descent", "Floor after floor until you die. Coins buy perks on the way.",
     .route.mode = COURSE_DESCENT, .starts = true},
    {"Level select", "The levels that you have reached: your bests, medals and ghosts.",
     .route = {.screen = SCREEN_LEVEL_SELECT}},
    {"Private match", "A deathmatch or a co-op party for friends who know its word.",
     .route = {.screen = SCREEN_PRIVATE_MATCH}},
    {"Today's mazes", "Three generated levels, the same for everyone until midnight UTC.",
     .route.mode = COURSE_DAILY, .starts = true},
    {"Random mazes", "Three generated levels that nobody has seen.",
     .route = {.screen = SCREEN_SKILL, .mode = COURSE_MAZE}},
    {"Level packs", "Levels that people have made, alone or in a match.",
     .route = {.screen = SCREEN_PACKS}},
    {"Bring earlier runs", "From a visit on which you had no SSH key, and were given a code.",
     .route = {.screen = SCREEN_CODE}, .needs_key = true},
    {"Leaderboard", "The best runs, to watch or to race.",
     .route = {.screen = SCREEN_BOARDS, .mode = COURSE_CAMPAIGN}},
};

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    page_set_title(page, 36, "More");
    page->picture = art_find(services->data.art, "logo");
    const struct guest *guest = services->profile.guest;
    for (int index = 0; index < COUNT(rows); index++)
        if (!rows[index].needs_key || (guest && guest->key[0]))
            page_add(page, index + 1, rows[index].label, NULL);
    page_set_note(page, 2, rows[page->rows[screen->cursor.row].id - 1].about);
}

static void choose(struct screen *screen, struct services *services, int id)
{
    (void)screen;
    if (rows[id - 1].starts)
        start_on_normal(services, rows[id - 1].route.mode);
    else
        navigate_to(&services->navigation, rows[id - 1].route);
}

const struct screen_type more_screen = {
    .dialog = describe,
    .choose = choose,
};
