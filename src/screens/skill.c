/* The choice of skill for a new run. */
#include "screens/parts/start.h"

struct skill_choice {
    enum course_mode mode;
    const char *path;
};

static void open_skill(struct screen *screen, struct services *services, const struct route *route)
{
    struct skill_choice *choice = screen->state;
    choice->mode = route->mode;
    choice->path = route->text;
    screen->cursor.row = (int)services->launch.plan.skill;
}

static void describe(const struct screen *screen, const struct services *services,
                     struct page *page)
{
    (void)screen;
    static const char *const promises[SKILL_COUNT] = {"fewer, gentler foes", "a fair fight",
                                                      "more foes, best scores"};
    page_set_title(page, 34, "Choose your skill");
    page->picture = art_find(services->data.art, "logo");
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        page_add(page, skill + 1, text_title(skill_names[skill]).text, promises[skill]);
    page_set_note(page, 1, "Enter starts, Esc goes back");
}

static void choose(struct screen *screen, struct services *services, int id)
{
    const struct skill_choice *choice = screen->state;
    struct run_plan plan = launch_new_plan(&services->launch, choice->mode, id - 1);
    plan.course.path = choice->path;
    struct problem problem;
    if (!start_new_run(services, plan, &problem))
        navigate_failure(&services->navigation, &problem);
}

const struct screen_type skill_screen = {
    .state_size = sizeof(struct skill_choice),
    .open = open_skill,
    .dialog = describe,
    .choose = choose,
};
