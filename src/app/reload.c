#include "app/reload.h"

#include <string.h>

#include "app/notices.h"
#include "content/strays.h"

static bool reload_screens(struct screen_stack *stack, struct services *services,
                           struct problem *problem)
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

bool reload_data(struct screen_stack *stack, struct services *services)
{
    bool changed = assets_refresh(services->data.assets);
    tell_stray(services);
    if (!changed)
        return false;
    struct problem problem;
    if (reload_screens(stack, services, &problem))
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

void reload_host(struct screen_stack *stack, struct services *services)
{
    struct guest *guest = services->profile.guest;
    struct motd before = guest->motd;
    struct problem words;
    if (guest_reload(guest, &words))
        notices_mention(stack, services, UI_GOLD, words.text);
    if (guest->departure)
        navigate_quit(&services->navigation);
    else if (strcmp(before.text, guest->motd.text) != 0)
        show_message(stack_top(stack), services);
}
