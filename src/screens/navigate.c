#include "screens/navigate.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

static struct navigation_request *add(struct navigation *navigation, enum navigation_step step)
{
    assert(navigation->count < NAVIGATION_REQUEST_LIMIT);
    struct navigation_request *request = &navigation->requests[navigation->count++];
    *request = (struct navigation_request){.step = step};
    return request;
}

void navigate_to(struct navigation *navigation, struct route route)
{
    add(navigation, NAVIGATE_TO)->route = route;
}

void navigate_back(struct navigation *navigation)
{
    add(navigation, NAVIGATE_BACK);
}

void navigate_reset(struct navigation *navigation, struct route route)
{
    add(navigation, NAVIGATE_RESET)->route = route;
}

void navigate_choose(struct navigation *navigation, int id)
{
    add(navigation, NAVIGATE_CHOOSE)->route.choice = id;
}

void navigate_to_title(struct navigation *navigation)
{
    navigate_reset(navigation, (struct route){.screen = SCREEN_TITLE});
}

void navigate_quit(struct navigation *navigation)
{
    navigation->quit = true;
}

void navigate_notice(struct navigation *navigation, const char *format, ...)
{
    struct problem *words = &add(navigation, NAVIGATE_NOTICE)->words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text, sizeof words->text, format, arguments);
    va_end(arguments);
}

void navigate_failure(struct navigation *navigation, const struct problem *problem)
{
    add(navigation, NAVIGATE_NOTICE)->words = *problem;
}

void navigate_remark(struct navigation *navigation, const char *format, ...)
{
    struct problem *words = &add(navigation, NAVIGATE_REMARK)->words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text, sizeof words->text, format, arguments);
    va_end(arguments);
}

void navigate_guard_keys(struct navigation *navigation, bool stalled)
{
    add(navigation, NAVIGATE_GUARD_KEYS)->stalled = stalled;
}
