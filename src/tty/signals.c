#include "tty/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"
#include "base/util.h"

enum { CRASH_STACK_SIZE = 65536 };

static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
static const int notices[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGURG};
static const int crashes[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                              SIGSYS,  SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

static struct device *guarded;
static int ends[2];
static struct sigaction actions_before[NSIG];
static stack_t stack_before;

static void on_news(int number)
{
    int saved = errno;
    uint8_t byte = (uint8_t)number;
    /* A pipe that is full already holds news enough. */
    ssize_t count = write(ends[1], &byte, 1);
    (void)count;
    errno = saved;
}

static void on_crash(int number)
{
    device_leave(guarded);
    sigaction(number, &actions_before[number], NULL);
    raise(number);
}

static void handle(const int *numbers, int count, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigfillset(&action.sa_mask);
    for (int i = 0; i < count; i++) {
        struct sigaction *before = &actions_before[numbers[i]];
        sigaction(numbers[i], NULL, before);
        if (handler != on_crash || before->sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
}

static void restore(const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        sigaction(numbers[i], &actions_before[numbers[i]], NULL);
}

int signals_catch(struct device *device)
{
    static char crash_stack[CRASH_STACK_SIZE];
    if (!file_pipe(ends, O_NONBLOCK))
        return -1;
    guarded = device;
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, &stack_before);
    /* An ending must also break the wait of a background job for its terminal. */
    handle(endings, COUNT(endings), on_news, 0);
    handle(notices, COUNT(notices), on_news, SA_RESTART);
    handle(crashes, COUNT(crashes), on_crash, SA_ONSTACK);
    return ends[0];
}

void signals_release(void)
{
    restore(endings, COUNT(endings));
    /* A hang-up often comes twice, and the second must not cut the saving short. */
    signal(SIGHUP, SIG_IGN);
    restore(notices, COUNT(notices));
    restore(crashes, COUNT(crashes));
    sigaltstack(&stack_before, NULL);
    close(ends[0]);
    close(ends[1]);
}

struct signal_news signals_take(void)
{
    struct signal_news news = {0};
    uint8_t numbers[256];
    ssize_t count = read(ends[0], numbers, sizeof numbers);
    for (ssize_t i = 0; i < count; i++) {
        if (numbers[i] == SIGWINCH)
            news.resized = true;
        else if (numbers[i] == SIGTSTP)
            news.suspend = true;
        else if (numbers[i] == SIGCONT)
            news.continued = true;
        else if (numbers[i] == SIGURG)
            news.reload = true;
        else
            news.ending = numbers[i];
    }
    return news;
}

void signals_stop(bool whole_job)
{
    struct sigaction caught;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &caught, NULL);
}
