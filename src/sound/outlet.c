#include "sound/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/helper.h"
#include "base/platform.h"

/* The least that a pipe can hold, so that a reader who falls behind gets few stale cues. */
enum { BACKLOG_BYTES = 4096, REAP_PATIENCE_MS = 100 };

static void note_failure(struct outlet *outlet, const char *what, const char *why)
{
    if (outlet->failing)
        return;
    outlet->failing = outlet->news = true;
    problem_set(&outlet->failure, "No sound: %s%s%s", what, *what ? ": " : "", why);
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void adopt_cues(struct outlet *outlet, int descriptor)
{
    outlet->cues = descriptor;
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    platform_limit_pipe(descriptor, BACKLOG_BYTES);
}

static void start_synthesizer(struct outlet *outlet)
{
    int cues[2] = {-1, -1}, messages[2] = {-1, -1};
    struct problem problem;
    if (file_pipe(cues, 0) && file_pipe(messages, O_NONBLOCK)) {
        const char *const arguments[] = {"glyphfire-audio", "--child", NULL};
        outlet->process = helper_start(arguments, cues[0], messages[1], &problem);
    } else {
        problem_set(&problem, "cannot make a pipe: %s", strerror(errno));
    }
    close_once(&cues[0]);
    close_once(&messages[1]);
    adopt_cues(outlet, cues[1]);
    outlet->messages = messages[0];
    if (outlet->process <= 0) {
        note_failure(outlet, "", problem.text);
        outlet_close(outlet);
    }
}

/* NULL once it is connected; otherwise why not. */
static const char *connect_fifo(struct outlet *outlet)
{
    struct stat status;
    if (stat(outlet->fifo, &status) == 0 && !S_ISFIFO(status.st_mode))
        return "not a FIFO";
    if (mkfifo(outlet->fifo, 0600) != 0 && errno != EEXIST)
        return strerror(errno);
    int descriptor = open(outlet->fifo, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENXIO ? "nothing reads it yet" : strerror(errno);
    adopt_cues(outlet, descriptor);
    outlet->failing = false;
    return NULL;
}

void outlet_open(struct outlet *outlet, const char *fifo)
{
    *outlet = (struct outlet){.fifo = fifo, .cues = -1, .messages = -1};
    /* A reader that goes away must not take the game with it. */
    signal(SIGPIPE, SIG_IGN);
    if (fifo)
        connect_fifo(outlet); /* its reader may still be on the way: the first cue tries again */
    else
        start_synthesizer(outlet);
}

/* A process stuck in a driver can outlast SIGKILL, and is then left for init to reap. */
static void end_process(pid_t process)
{
    kill(process, SIGKILL);
    for (int ms = 0; ms < REAP_PATIENCE_MS && waitpid(process, NULL, WNOHANG) == 0; ms++)
        clock_sleep(MILLISECOND);
}

void outlet_close(struct outlet *outlet)
{
    /* A reader that is still waiting to open the FIFO would never see its end. */
    if (outlet->fifo && outlet->cues < 0)
        connect_fifo(outlet);
    if (outlet->process > 0)
        end_process(outlet->process);
    outlet->process = 0;
    close_once(&outlet->cues);
    close_once(&outlet->messages);
}

static void check_synthesizer(struct outlet *outlet)
{
    char message[256] = "";
    if (outlet->process <= 0 || read(outlet->messages, message, sizeof message - 1) < 0)
        return;
    message[strcspn(message, "\n")] = '\0';
    const char *reason = strchr(message, ' '); /* after the program's name */
    note_failure(outlet, "", reason ? reason + 1 : "glyphfire-audio has ended");
    outlet_close(outlet);
}

void outlet_send(struct outlet *outlet, const struct cue *cue)
{
    const char *obstacle = outlet->fifo && outlet->cues < 0 ? connect_fifo(outlet) : NULL;
    if (obstacle)
        note_failure(outlet, outlet->fifo, obstacle);
    if (outlet->cues < 0)
        return;
    /* A pipe takes a line this short whole, or not at all. */
    char line[CUE_LINE_SIZE];
    if (write(outlet->cues, line, cue_format(cue, line)) >= 0)
        return;
    if (errno == EAGAIN) {
        note_failure(outlet, outlet->fifo ? outlet->fifo : "glyphfire-audio", "it has stalled");
    } else if (outlet->fifo) {
        note_failure(outlet, outlet->fifo, "its reader has gone");
        close_once(&outlet->cues);
    } else {
        check_synthesizer(outlet);
    }
}

const char *outlet_take_failure(struct outlet *outlet)
{
    check_synthesizer(outlet);
    bool news = outlet->news;
    outlet->news = false;
    return news ? outlet->failure.text : NULL;
}
