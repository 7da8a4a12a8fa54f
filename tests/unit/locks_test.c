/* A board whose locks do not work, or are never let go. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/util.h"
#include "scores/database.h"
#include "support/capture.h"
#include "support/failure.h"
#include "support/home.h"
#include "support/test.h"

/* Opens a new board in a child process, and says how that ended. */
static int in_child(bool (*use)(struct database *database))
{
    struct home *home = home_new();
    struct database database = {.path = home_path(home, "scores.db")};
    database_open_to_write(&database);
    assert_int_equal(database.verdict, VERDICT_OK);
    database_close(&database);
    pid_t child = fork();
    if (child == 0)
        _exit(use(&database) ? 0 : 1);
    int status = process_wait(child, PATIENCE);
    home_free(home);
    return status;
}

/* musl-gcc comes without the kernel's headers. */
#if __has_include(<linux/seccomp.h>)
#include <linux/filter.h>
#include <linux/seccomp.h>

/* As on NFS with no lock daemon. */
static void break_locks(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[1])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, F_SETLK, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOLCK),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    MUST(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT(steps), steps}) ==
             0);
}

static bool fails_without_locks(struct database *database)
{
    struct database reader = *database;
    break_locks();
    database_open_to_write(database);
    return !database_open_to_read(&reader) && reader.verdict == VERDICT_FAILED &&
           database->verdict == VERDICT_FAILED &&
           strstr(database->problem.text, "has no working locks");
}

static void a_file_system_without_locks_is_named_and_not_waited_for(void **state)
{
    (void)state;
    assert_int_equal(in_child(fails_without_locks), 0);
}
#endif

static bool stop_in_a_transaction(struct database *database)
{
    database_open_to_write(database);
    database->lock_limit = SECOND / 5;
    database_run(database, "BEGIN IMMEDIATE", NO_VALUES);
    return raise(SIGSTOP) == 0;
}

static bool outlast_the_limit_unlocked(struct database *database)
{
    database_open_to_write(database);
    database->lock_limit = SECOND;
    database_run(database, "BEGIN", NO_VALUES);
    database_run(database, "COMMIT", NO_VALUES);
    clock_sleep(database->lock_limit * 3 / 2);
    return database->verdict == VERDICT_OK;
}

static void a_stopped_keeper_is_killed_but_only_for_holding_the_lock(void **state)
{
    (void)state;
    assert_int_equal(in_child(stop_in_a_transaction), 128 + SIGKILL);
    assert_int_equal(in_child(outlast_the_limit_unlocked), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#if __has_include(<linux/seccomp.h>)
        cmocka_unit_test(a_file_system_without_locks_is_named_and_not_waited_for),
#endif
        cmocka_unit_test(a_stopped_keeper_is_killed_but_only_for_holding_the_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
