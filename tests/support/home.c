#include "support/home.h"

#include <errno.h>
#include <ftw.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "support/failure.h"

enum { ENVIRONMENT_SIZE = 10, READ_LIMIT = 64 << 20, DESCRIPTOR_LIMIT = 1024 };

struct home {
    const char *path;
    const char *environment[ENVIRONMENT_SIZE];
    char **strings;
    size_t string_count;
};

/* All homes lie under one directory, so that those of failed tests are removed too. */
static char *root;
static pid_t root_owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

static void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void remove_root(void)
{
    if (getpid() == root_owner)
        remove_tree(root);
}

const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value ? value : otherwise;
}

static void make_root(void)
{
    root = memory_format("%s/glyphfire-test.XXXXXX", variable_or("TMPDIR", "/tmp"));
    MUST(mkdtemp(root));
    /* A test may hand its home to another user. */
    MUST(chmod(root, 0711) == 0);
    root_owner = getpid();
    atexit(remove_root);
}

static char *keep(struct home *home, char *string)
{
    home->strings = memory_resize(home->strings, home->string_count + 1, sizeof *home->strings);
    return home->strings[home->string_count++] = string;
}

/* Reports go to files, since a child's own output may be a screen, or thrown away. */
static const char *sanitizer_options(struct home *home, const char *name, const char *more)
{
    return keep(home, memory_format("%s=%s:%slog_path=%s.sanitizer", name, variable_or(name, ""),
                                    more, home->path));
}

static const char *write_text(const char *path, const char *text)
{
    struct problem problem;
    if (!file_make_parents(path, &problem) || !file_replace(path, text, strlen(text), &problem))
        harness_fail("%s", problem.text);
    return path;
}

/* The one device cannot be opened. With none at all, PortAudio aborts. */
static const char *config_without_device(struct home *home)
{
    return write_text(keep(home, memory_format("%s.alsa", home->path)),
                      "pcm.default { type file }\n");
}

struct home *home_new(void)
{
    if (!root)
        make_root();
    struct home *home = memory_new(1, sizeof *home);
    home->path = mkdtemp(keep(home, memory_format("%s/XXXXXX", root)));
    MUST(home->path);
    const char *build = keep(home, get_current_dir_name());
    const char *environment[ENVIRONMENT_SIZE] = {
        keep(home, memory_format("HOME=%s", home->path)),
        keep(home, memory_format("PATH=%s:%s:/usr/sbin", build, variable_or("PATH", "/usr/bin"))),
        "TERM=xterm-256color",
        "LANG=C.UTF-8",
        keep(home, memory_format("ALSA_CONFIG_PATH=%s", config_without_device(home))),
        sanitizer_options(home, "ASAN_OPTIONS", "verify_asan_link_order=0:"), /* for lockstep.so */
        sanitizer_options(home, "UBSAN_OPTIONS", ""),
    };
    memcpy(home->environment, environment, sizeof environment);
    return home;
}

static const char *read_text(struct home *home, const char *path)
{
    struct text text;
    struct problem problem;
    return file_read(path, READ_LIMIT, &text, &problem) ? keep(home, text.bytes) : "";
}

/* A process that is killed during its closing leak check leaves nothing, or one line about that. */
static bool is_finding(const char *report)
{
    return *report && !(strlen(report) <= 80 && strstr(report, "Unable to get registers"));
}

void home_free(struct home *home)
{
    glob_t reports = {0};
    glob(keep(home, memory_format("%s.sanitizer.*", home->path)), 0, NULL, &reports);
    for (size_t i = 0; i < reports.gl_pathc; i++) {
        const char *report = read_text(home, reports.gl_pathv[i]);
        if (is_finding(report))
            harness_fail("a sanitizer stopped a child:\n%s", report);
        remove(reports.gl_pathv[i]);
    }
    globfree(&reports);
    remove_tree(home->path);
    for (size_t i = 0; i < home->string_count; i++)
        free(home->strings[i]);
    free(home->strings);
    free(home);
}

const char *home_path(struct home *home, const char *name)
{
    return *name ? keep(home, memory_format("%s/%s", home->path, name)) : home->path;
}

const char *home_write(struct home *home, const char *name, const char *text)
{
    return write_text(home_path(home, name), text);
}

const char *home_read(struct home *home, const char *name)
{
    return read_text(home, home_path(home, name));
}

const char *const *home_environment(const struct home *home)
{
    return home->environment;
}

static void change_environment(const char *const *changes)
{
    for (; changes && *changes; changes++) {
        if (strchr(*changes, '='))
            putenv((char *)*changes);
        else
            unsetenv(*changes);
    }
}

/* make and shells start background jobs with some signals ignored, and children inherit that. */
static void reset_signals(void)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
}

pid_t home_spawn(const struct home *home, const char *const *argv, const char *const *changes,
                 const int streams[3])
{
    pid_t pid = fork();
    MUST(pid >= 0);
    if (pid > 0)
        return pid;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* tests crash programs on purpose */
    reset_signals();
    for (int i = 0; i < 3; i++) {
        dup2(streams[i], i);
        if (isatty(i))
            ioctl(i, TIOCSCTTY, 0);
    }
    for (int descriptor = 3; descriptor < DESCRIPTOR_LIMIT; descriptor++)
        close(descriptor);
    clearenv();
    change_environment(home->environment);
    change_environment(changes);
    execvp(argv[0], (char *const *)argv);
    dprintf(STDERR_FILENO, "cannot run %s: %s\n", argv[0], strerror(errno));
    _exit(127);
}

int process_status(pid_t pid)
{
    int status;
    pid_t ended = waitpid(pid, &status, WNOHANG);
    MUST(ended >= 0);
    if (ended == 0)
        return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void process_kill(pid_t pid)
{
    /* The group does not exist until the child has called setsid. */
    kill(pid, SIGKILL);
    kill(-pid, SIGKILL);
    waitpid(pid, NULL, 0);
}

int process_wait(pid_t pid, microseconds patience)
{
    for (microseconds end = clock_now() + patience; clock_now() < end; usleep(1000)) {
        int status = process_status(pid);
        if (status >= 0)
            return status;
    }
    process_kill(pid);
    return -1;
}
