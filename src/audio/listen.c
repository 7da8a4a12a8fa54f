#include "audio/listen.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "audio/device.h"
#include "audio/sampler.h"
#include "base/clock.h"
#include "base/status.h"

/* Long enough for wireless headphones to wake. */
enum { DEVICE_PATIENCE_S = 3 };

struct listener {
    struct sampler *sampler;
    int messages;
};

/* Not exit: the sound libraries' handlers could hang. */
static _Noreturn void give_up(const struct listener *listener, const char *reason)
{
    dprintf(listener->messages, "glyphfire-audio: %s\n", reason);
    _exit(STATUS_FAILED);
}

/*
 * A device that hangs on opening, freezes or is unplugged shows the same way: it takes no samples.
 */
static void *watch_device(void *context)
{
    const struct listener *listener = context;
    unsigned seen = 0;
    for (int idle_s = 0; idle_s < DEVICE_PATIENCE_S;) {
        sleep(1);
        unsigned filled = mixer_blocks_filled(&listener->sampler->mixer);
        idle_s = filled == seen ? idle_s + 1 : 0;
        seen = filled;
    }
    give_up(listener, "the sound device does not answer");
}

/* Keeps what fits, and returns the whole length, up to one more than fits; -1 at the end. */
static int read_line(char line[CUE_LINE_SIZE])
{
    int length = 0, byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (length < CUE_LINE_SIZE)
            line[length] = (char)byte;
        length += length <= CUE_LINE_SIZE;
    }
    return byte == EOF && length == 0 ? -1 : length;
}

static bool play_line(struct sampler *sampler, const char *bytes, int length)
{
    if (length > CUE_LINE_SIZE)
        return false;
    struct lines lines = lines_start(bytes, length);
    struct span line;
    struct cue cue;
    while (lines_next(&lines, &line))
        if (line.length > 0 && !(cue_parse(line, &cue) && sampler_play(sampler, &cue)))
            return false;
    return true;
}

/* Skips a bad line: it may be a newer game's effect, or a login script's greeting. */
static bool play_input(const struct listener *listener)
{
    bool all_played = true;
    char line[CUE_LINE_SIZE];
    int length;
    for (long long number = 1; (length = read_line(line)) >= 0; number++) {
        if (!play_line(listener->sampler, line, length) && all_played) {
            all_played = false;
            dprintf(listener->messages,
                    "glyphfire-audio: skipping line %lld, and any more that are not "
                    "\"EFFECT [LOUDNESS [PAN [muffled]]]\"\n",
                    number);
        }
    }
    return all_played;
}

void listen_and_play(int messages)
{
    struct listener listener = {sampler_new(), dup(messages)};
    /* ALSA prints pages of complaints even when all is well. */
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);

    pthread_t watcher;
    int error = pthread_create(&watcher, NULL, watch_device, &listener);
    if (error)
        give_up(&listener, strerror(error));
    double latency_s;
    struct problem problem;
    if (!device_play(&listener.sampler->mixer, &latency_s, &problem))
        give_up(&listener, problem.text);

    bool all_played = play_input(&listener);
    while (!mixer_is_silent(&listener.sampler->mixer))
        clock_sleep(10 * MILLISECOND);
    clock_sleep((microseconds)((latency_s + 0.05) * SECOND));
    _exit(all_played ? STATUS_DONE : STATUS_FAILED);
}
