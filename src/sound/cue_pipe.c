#include "sound/cue_pipe.h"

#include <assert.h>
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

static void note_failure(struct cue_pipe *pipe, const char *what, const char *why)
{
    if (pipe->failing)
        return;
    pipe->failing = pipe->news = true;
    problem_set(&pipe->failure, "No sound: %s%s%s", what, *what ? ": " : "", why);
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void adopt_cues(struct cue_pipe *pipe, int descriptor)
{
    pipe->cues = descriptor;
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    platform_limit_pipe(descriptor, BACKLOG_BYTES);
}

static void start_synthesizer(struct cue_pipe *pipe)
{
    int cues[2] = {-1, -1}, messages[2] = {-1, -1};
    struct problem problem;
    if (file_pipe(cues, 0) && file_pipe(messages, O_NONBLOCK)) {
        const char *const arguments[] = {"glyphfire-audio", "--child", NULL};
        pipe->process = helper_start(arguments, cues[0], messages[1], &problem);
    } else {
        problem_set(&problem, "cannot make a pipe: %s", strerror(errno));
    }
    close_once(&cues[0]);
    close_once(&messages[1]);
    adopt_cues(pipe, cues[1]);
    pipe->messages = messages[0];
    if (pipe->process <= 0) {
        note_failure(pipe, "", problem.text);
        cue_pipe_close(pipe);
    }
}

/* NULL once it is connected; otherwise why not. */
static const char *connect_fifo(struct cue_pipe *pipe)
{
    struct stat status;
    if (stat(pipe->fifo, &status) == 0 && !S_ISFIFO(status.st_mode))
        return "not a FIFO";
    if (mkfifo(pipe->fifo, 0600) != 0 && errno != EEXIST)
        return strerror(errno);
    int descriptor = file_open(pipe->fifo, O_WRONLY | O_NONBLOCK, 0);
    if (descriptor < 0)
        return errno == ENXIO ? "nothing reads it yet" : strerror(errno);
    adopt_cues(pipe, descriptor);
    pipe->failing = false;
    return NULL;
}

void cue_pipe_open(struct cue_pipe *pipe, const char *fifo)
{
    *pipe = (struct cue_pipe){.fifo = fifo, .cues = -1, .messages = -1};
    /* A reader that goes away must not take the game with it. */
    signal(SIGPIPE, SIG_IGN);
    if (fifo)
        connect_fifo(pipe); /* its reader may still be on the way: the first cue tries again */
    else
        start_synthesizer(pipe);
}

/* A process stuck in a driver can outlast SIGKILL, and is then left for init to reap. */
static void end_process(pid_t process)
{
    assert(process > 0);
    kill(process, SIGKILL);
    for (int ms = 0; ms < REAP_PATIENCE_MS && waitpid(process, NULL, WNOHANG) == 0; ms++)
        clock_sleep(MILLISECOND);
}

void cue_pipe_close(struct cue_pipe *pipe)
{
    /* A reader that is still waiting to open the FIFO would never see its end. */
    if (pipe->fifo && pipe->cues < 0)
        connect_fifo(pipe);
    if (pipe->process > 0)
        end_process(pipe->process);
    pipe->process = 0;
    close_once(&pipe->cues);
    close_once(&pipe->messages);
}

static void check_synthesizer(struct cue_pipe *pipe)
{
    char message[256] = "";
    if (pipe->process <= 0 || read(pipe->messages, message, sizeof message - 1) < 0)
        return;
    message[strcspn(message, "\n")] = '\0';
    const char *reason = strchr(message, ' '); /* after the program's name */
    note_failure(pipe, "", reason ? reason + 1 : "glyphfire-audio has ended");
    cue_pipe_close(pipe);
}

void cue_pipe_send(struct cue_pipe *pipe, const struct cue *cue)
{
    const char *obstacle = pipe->fifo && pipe->cues < 0 ? connect_fifo(pipe) : NULL;
    if (obstacle)
        note_failure(pipe, pipe->fifo, obstacle);
    if (pipe->cues < 0)
        return;
    /* A pipe takes a line this short whole, or not at all. */
    char line[CUE_LINE_SIZE];
    if (write(pipe->cues, line, cue_format(cue, line)) >= 0)
        return;
    if (errno == EAGAIN) {
        note_failure(pipe, pipe->fifo ? pipe->fifo : "glyphfire-audio", "it has stalled");
    } else if (pipe->fifo) {
        note_failure(pipe, pipe->fifo, "its reader has gone");
        close_once(&pipe->cues);
    } else {
        check_synthesizer(pipe);
    }
}

const char *cue_pipe_take_failure(struct cue_pipe *pipe)
{
    check_synthesizer(pipe);
    bool news = pipe->news;
    pipe->news = false;
    return news ? pipe->failure.text : NULL;
}
