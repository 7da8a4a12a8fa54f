/* What platform.h promises, of the system's own calls and of their stand-ins alike. */
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "support/fresh_home.h"
#include "support/home.h"

static int open_afresh(void)
{
    int descriptor = open(home_path(home, "file"), O_RDWR | O_CREAT, 0600);
    assert_true(descriptor >= 0);
    return descriptor;
}

static void polling_ends_at_the_deadline_or_at_the_first_news(void **state)
{
    (void)state;
    int ends[2];
    assert_true(file_pipe(ends, O_NONBLOCK));
    struct pollfd waits[] = {{-1, POLLIN, POLLIN}, {ends[0], POLLIN, 0}, {ends[1], POLLOUT, 0}};
    microseconds deadline = clock_now() + 1500;
    assert_int_equal(platform_poll(waits, 2, deadline), 0);
    assert_true(clock_now() >= deadline);
    assert_int_equal(platform_poll(waits, 3, NEVER), 1);
    assert_int_equal(waits[0].revents | waits[1].revents, 0);
    assert_int_equal(waits[2].revents, POLLOUT);
    close(ends[1]);
    assert_int_equal(platform_poll(waits, 2, 0), 1);
    assert_int_not_equal(waits[1].revents, 0);
    close(ends[0]);
}

static void a_file_stays_locked_until_its_own_descriptor_is_closed(void **state)
{
    (void)state;
    int holder = open_afresh(), rival = open_afresh();
    assert_false(platform_file_is_locked(rival));
    assert_true(platform_lock_file(holder));
    close(open_afresh());
    assert_true(platform_file_is_locked(rival));
    assert_false(platform_lock_file(rival));
    assert_int_equal(errno, EAGAIN);
    close(holder);
    assert_true(platform_lock_file(rival));
    close(rival);
}

static bool sees_only_the_second_range_locked(int file)
{
    return platform_enter_file(file) && platform_range_is_locked(file, 64, 64) &&
           !platform_lock_range(file, 64, 64) && !platform_range_is_locked(file, 0, 64) &&
           platform_lock_range(file, 128, 64);
}

static void a_locked_range_shows_to_others_and_does_not_keep_them_out(void **state)
{
    (void)state;
    int holder = open_afresh(), status;
    assert_true(platform_enter_file(holder) && platform_lock_range(holder, 64, 64) &&
                platform_leave_file(holder));
    pid_t other = fork();
    if (other == 0) {
        alarm(10);
        _exit(!sees_only_the_second_range_locked(open_afresh()));
    }
    assert_int_equal(waitpid(other, &status, 0), other);
    assert_int_equal(status, 0);
    close(holder);
}

static void a_temporary_file_keeps_its_bytes_and_is_not_inherited(void **state)
{
    (void)state;
    char bytes[8] = "";
    int file = platform_temporary_file();
    assert_true(file_write_all(file, "text", 4));
    assert_int_equal(pread(file, bytes, sizeof bytes - 1, 0), 4);
    assert_string_equal(bytes, "text");
    assert_int_equal(fcntl(file, F_GETFD), FD_CLOEXEC);
    close(file);
}

static long peak_kib(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_maxrss;
}

static void a_large_block_takes_no_memory_even_after_others_were_freed(void **state)
{
    (void)state;
    enum { BLOCK_KIB = 8192 };
    long before = peak_kib();
    for (int round = 0; round < 3; round++)
        free(memory_new(BLOCK_KIB, 1024));
    assert_true(peak_kib() - before < BLOCK_KIB * 3 / 4);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, home_set_up, home_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(polling_ends_at_the_deadline_or_at_the_first_news),
        TEST(a_file_stays_locked_until_its_own_descriptor_is_closed),
        TEST(a_locked_range_shows_to_others_and_does_not_keep_them_out),
        TEST(a_large_block_takes_no_memory_even_after_others_were_freed),
        TEST(a_temporary_file_keeps_its_bytes_and_is_not_inherited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
