#include "support/speaker.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "audio/synth.h"
#include "base/file.h"
#include "base/memory.h"
#include "support/failure.h"

enum { FRAME_SIZE = 4, CHUNK_FRAMES = 240 };

struct speaker {
    int fifo;
    char *setting;
    microseconds played_until;
    FILE *log;
    struct text heard;
};

struct speaker *speaker_new(struct home *home)
{
    const char *path = home_path(home, "speaker");
    MUST(mkfifo(path, 0600) == 0);
    char *config = memory_format(
        "pcm.default { type file; slave.pcm { type null }; file \"%s\"; format raw }\n", path);
    struct speaker *speaker = memory_new(1, sizeof *speaker);
    speaker->setting = memory_format("ALSA_CONFIG_PATH=%s", home_write(home, "alsa.conf", config));
    free(config);
    speaker->fifo = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    MUST(fcntl(speaker->fifo, F_SETPIPE_SZ, 4096) > 0);
    speaker->log = open_memstream(&speaker->heard.bytes, &speaker->heard.size);
    MUST(fflush(speaker->log) == 0);
    return speaker;
}

void speaker_free(struct speaker *speaker)
{
    close(speaker->fifo);
    fclose(speaker->log);
    free(speaker->heard.bytes);
    free(speaker->setting);
    free(speaker);
}

const char *speaker_setting(const struct speaker *speaker)
{
    return speaker->setting;
}

void speaker_listen(struct speaker *speaker)
{
    microseconds now = clock_now();
    while (speaker->played_until < now) {
        char chunk[CHUNK_FRAMES * FRAME_SIZE];
        ssize_t size = read(speaker->fifo, chunk, sizeof chunk);
        /* A real card does not make up for the time in which it had nothing to play. */
        if (size <= 0) {
            speaker->played_until = now;
            break;
        }
        fwrite(chunk, 1, (size_t)size, speaker->log);
        speaker->played_until += size * SECOND / FRAME_SIZE / SAMPLE_RATE;
    }
    MUST(fflush(speaker->log) == 0);
}

const int16_t *speaker_samples(const struct speaker *speaker, size_t *frames)
{
    *frames = speaker->heard.size / FRAME_SIZE;
    return (const int16_t *)speaker->heard.bytes;
}

size_t speaker_position(const struct speaker *speaker)
{
    int waiting;
    MUST(ioctl(speaker->fifo, FIONREAD, &waiting) == 0);
    return (speaker->heard.size + (size_t)waiting) / FRAME_SIZE;
}

long speaker_onset(const struct speaker *speaker, size_t from)
{
    size_t frames;
    const int16_t *samples = speaker_samples(speaker, &frames);
    for (size_t i = from; i < frames; i++)
        if (samples[2 * i] || samples[2 * i + 1])
            return (long)i;
    return -1;
}

bool speaker_played(const struct speaker *speaker, const void *bytes, size_t size)
{
    return memmem(speaker->heard.bytes, speaker->heard.size, bytes, size) != NULL;
}
