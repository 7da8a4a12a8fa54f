#include "app/news.h"

#include <string.h>

#include "content/strays.h"
#include "screens/parts/results.h"

/* Where it gets in nobody's way. */
static void mention(struct screen_stack *stack, struct services *services, ink color,
                    const char *text)
{
    if (stack_top(stack)->type->dialog)
        navigate_remark(&services->navigation, "%s", text);
    else
        messages_say(&services->playfield.messages, color, "%s", text);
}

static void tell_verdict(struct screen_stack *stack, struct services *services)
{
    const struct submission *submission = &services->profile.submission;
    if (submission_is_of(submission, stack_run(stack)))
        return; /* the results show it */
    struct problem words = submission_describe(submission);
    stack->remark.text[0] = '\0';
    if (submission->job->state > BOARD_DONE)
        navigate_failure(&services->navigation, &words);
    else
        mention(stack, services, results_verdict_color(submission), words.text);
}

void news_tell(struct screen_stack *stack, struct services *services)
{
    struct run *run = stack_run(stack);
    struct problem problem;
    const char *silence = sound_take_failure(services->sound);
    if (silence)
        navigate_notice(&services->navigation, "%s", silence);
    else if (run && run_take_trouble(run, &problem))
        navigate_failure(&services->navigation, &problem);
    if (submission_take_news(&services->profile.submission))
        tell_verdict(stack, services);
}

static bool reload(struct screen_stack *stack, struct services *services, struct problem *problem)
{
    struct playfield *playfield = &services->playfield;
    bool loaded = game_data_load_art(&services->data, problem);
    if (playfield->world)
        renderer_prepare(playfield->renderer, services->data.art, playfield->world->level);
    for (struct screen *screen = stack->screens; screen < stack->screens + stack->depth; screen++)
        if (screen->type->reload)
            loaded &= screen->type->reload(screen, services, problem);
    return loaded;
}

/* Each is said once. A guest could do nothing about it. */
static void tell_stray(struct services *services)
{
    struct problem words = {""};
    if (!services->profile.guest && strays_find(services->data.assets, &words) &&
        strcmp(words.text, services->data.stray.text) != 0)
        navigate_failure(&services->navigation, &words);
    services->data.stray = words;
}

bool news_reload_data(struct screen_stack *stack, struct services *services)
{
    bool changed = assets_refresh(services->data.assets);
    tell_stray(services);
    if (!changed)
        return false;
    struct problem problem;
    if (reload(stack, services, &problem))
        messages_announce(&services->playfield.messages, UI_GOOD, "Data reloaded");
    else
        navigate_notice(&services->navigation, "%s. The last good one stays in force.",
                        problem.text);
    return true;
}

static void show_message(const struct screen *top, struct services *services)
{
    const struct motd *motd = &services->profile.guest->motd;
    if (!motd->text[0] || top->type == &welcome_screen)
        return;
    navigate_notice(&services->navigation, "%s", motd_join(motd).text);
    if (top->type->dialog)
        navigate_guard_keys(&services->navigation, false);
}

void news_reload_host(struct screen_stack *stack, struct services *services)
{
    struct guest *guest = services->profile.guest;
    struct motd before = guest->motd;
    struct problem words;
    if (guest_reload(guest, &words))
        mention(stack, services, UI_GOLD, words.text);
    if (guest->departure)
        navigate_quit(&services->navigation);
    else if (strcmp(before.text, guest->motd.text) != 0)
        show_message(stack_top(stack), services);
}
