/* Who gives way when too many connections are pending, and how often an address may connect. */
#include "support/test.h"

#include "server/admission.h"

static const struct host_limits limits = {
    .connections_per_minute = 6, .pending_logins = 5, .pending_logins_per_address = 3};
static const struct address ann = {"192.0.2.1"}, bob = {"192.0.2.2"}, cat = {"192.0.2.3"};
static struct admission admission;

static int start_afresh(void **state)
{
    (void)state;
    admission_free(&admission);
    admission = (struct admission){0};
    return 0;
}

/* Returns the relay that had to go. */
static pid_t arrive(pid_t relay, const struct address *address)
{
    pid_t evicted = admission_make_room(&admission, address, &limits);
    assert_int_equal(admission_make_room(&admission, address, &limits), 0);
    admission_add(&admission, relay, address);
    return evicted;
}

static void an_address_pushes_out_only_its_own_oldest(void **state)
{
    (void)state;
    assert_int_equal(arrive(1, &bob) + arrive(2, &ann) + arrive(3, &ann) + arrive(4, &ann), 0);
    assert_int_equal(arrive(5, &ann), 2);
    assert_int_equal(arrive(6, &ann), 3);
}

static void when_all_is_full_the_largest_holder_gives_way(void **state)
{
    (void)state;
    arrive(1, &bob), arrive(2, &ann), arrive(3, &bob), arrive(4, &ann), arrive(5, &ann);
    assert_int_equal(arrive(6, &cat), 2);
    assert_int_equal(arrive(7, &cat), 1);
}

static void a_game_is_not_pending_until_it_has_ended(void **state)
{
    (void)state;
    arrive(1, &ann), arrive(2, &ann), arrive(3, &ann);
    admission_set_pending(&admission, 1, false);
    assert_int_equal(arrive(4, &ann), 0);
    assert_int_equal(arrive(5, &ann), 2);
    admission_remove(&admission, 3);
    admission_remove(&admission, 99);
    admission_set_pending(&admission, 1, true);
    assert_int_equal(arrive(6, &ann), 1);
    assert_int_equal(admission.count, 5);
}

static void each_address_has_its_own_rate(void **state)
{
    (void)state;
    microseconds now = 1000 * SECOND;
    for (int i = 0; i < 100; i++)
        assert_int_equal(admission_try(&admission, &ann, &limits, now), i < 6);
    assert_true(admission_try(&admission, &bob, &limits, now));
    assert_false(admission_try(&admission, &ann, &limits, now + 9 * SECOND));
    assert_true(admission_try(&admission, &ann, &limits, now + 10 * SECOND));
    assert_false(admission_try(&admission, &ann, &limits, now + 10 * SECOND));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_address_pushes_out_only_its_own_oldest, start_afresh),
        cmocka_unit_test_teardown(when_all_is_full_the_largest_holder_gives_way, start_afresh),
        cmocka_unit_test_teardown(a_game_is_not_pending_until_it_has_ended, start_afresh),
        cmocka_unit_test_teardown(each_address_has_its_own_rate, start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
