/* The line of chat, over a match that only counts what it is sent. */
#include "support/test.h"

#include <stdlib.h>

#include "base/memory.h"
#include "screens/match/sitting.h"

static int commands;

void match_send(struct match *match, struct command command, microseconds round_trip)
{
    (void)match, (void)command, (void)round_trip;
    commands++;
}

bool match_say(struct match *match, const char *text, struct problem *problem)
{
    (void)match;
    return problem_set(problem, "'%s' was not to be sent", text);
}

static bool stands_at(struct screen *screen, struct services *services, microseconds time)
{
    commands = 0;
    if (screen->ticking)
        chat_screen.tick(screen, services, time);
    return commands > 0;
}

static void one_who_walks_off_in_mid_line_is_not_left_as_a_target(void **state)
{
    (void)state;
    static struct services services;
    struct screen screen = {&chat_screen, .state = memory_new(chat_screen.state_size, 1)};
    chat_screen.open(&screen, &services, NULL);
    microseconds later = clock_now() + IDLE_AFTER;
    assert_true(stands_at(&screen, &services, clock_now()));
    assert_false(stands_at(&screen, &services, later));
    chat_screen.key(&screen, &services,
                    &(struct input){.type = INPUT_TYPED, .key = 'a', .text = 'a', .time = later});
    assert_true(stands_at(&screen, &services, later));
    chat_screen.interrupt(&screen, &services, INTERRUPTED_BY_STALL);
    assert_false(stands_at(&screen, &services, later));
    free(screen.state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_walks_off_in_mid_line_is_not_left_as_a_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
