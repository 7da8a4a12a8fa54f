/* Forty hosted games at 80x24 at once, each read as fast as it draws. */
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "measure.h"

enum { GUESTS = 40, WARM_UP_SECONDS = 4, SECONDS = 12 };

struct guest {
    pid_t pid;
    int matched; /* bytes of the query seen so far */
    int pending; /* bytes since the last query */
    int frames;
    double cpu;
};

static struct guest guests[GUESTS];
static struct pollfd terminals[GUESTS];

static void arrive(struct home *home, int index, bool bot)
{
    int master, slave;
    MUST(openpty(&master, &slave, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0);
    MUST(fcntl(master, F_SETFD, FD_CLOEXEC) == 0);
    char *level = memory_format("%d", 2 + index % 9), *seed = memory_format("%d", index);
    char *source = memory_format("SSH_CONNECTION=127.0.1.%d 1 127.0.0.1 22", index + 1);
    guests[index] = (struct guest){0};
    guests[index].pid = home_spawn(
        home,
        LIST("glyphfire", "--hosted", "--level", level, "--seed", seed, bot ? "--autoplay" : NULL),
        LIST(source), (int[]){slave, slave, slave});
    terminals[index] = (struct pollfd){.fd = master, .events = POLLIN};
    close(slave);
    free(level);
    free(seed);
    free(source);
}

/* Answers each query. One with nothing before it is a probe of the link, and not a frame. */
static void serve(struct guest *guest, int terminal)
{
    static const char query[] = "\033[5n";
    char bytes[1 << 14];
    ssize_t size = read(terminal, bytes, sizeof bytes);
    MUST(size > 0);
    for (ssize_t index = 0; index < size; index++) {
        guest->pending++;
        guest->matched =
            bytes[index] == query[guest->matched] ? guest->matched + 1 : bytes[index] == '\033';
        if (query[guest->matched])
            continue;
        guest->frames += guest->pending > guest->matched;
        guest->matched = guest->pending = 0;
        MUST(file_write_all(terminal, "\033[0n", 4));
    }
}

/* Holds a turn key, and taps fire twice a second. */
static void type(int stroke)
{
    const char *keys = stroke % 15 ? PRESS_RIGHT : " " PRESS_RIGHT;
    for (int index = 0; index < GUESTS; index++)
        MUST(file_write_all(terminals[index].fd, keys, strlen(keys)));
}

static void serve_all(int seconds, bool bot)
{
    int strokes = 0;
    for (microseconds start = clock_now(); clock_now() < start + seconds * SECOND;) {
        if (!bot && clock_now() >= start + strokes * SECOND / 30)
            type(strokes++);
        poll(terminals, GUESTS, 2);
        for (int index = 0; index < GUESTS; index++)
            if (terminals[index].revents)
                serve(&guests[index], terminals[index].fd);
    }
}

static void measure(bool bot)
{
    struct home *home = home_new();
    for (int index = 0; index < GUESTS; index++)
        arrive(home, index, bot);
    serve_all(WARM_UP_SECONDS, bot);
    for (struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        guest->frames = 0;
        guest->cpu = measure_cpu_seconds(guest->pid);
    }
    serve_all(SECONDS, bot);

    int fewest = INT32_MAX, frames = 0;
    double cpu = 0, resident = 0, shared_out = 0;
    for (const struct guest *guest = guests; guest < guests + GUESTS; guest++) {
        fewest = int_min(fewest, guest->frames);
        frames += guest->frames;
        cpu += measure_cpu_seconds(guest->pid) - guest->cpu;
        resident += measure_process(guest->pid, "status", "VmHWM:");
        shared_out += measure_process(guest->pid, "smaps_rollup", "\nPss:");
    }
    for (int index = 0; index < GUESTS; index++) {
        process_kill(guests[index].pid);
        close(terminals[index].fd);
    }
    printf("%d guests %s: %.1f fps on average, %.1f for the slowest\n", GUESTS,
           bot ? "played by the bot, whose view is sometimes still" : "turning and firing",
           (double)frames / GUESTS / SECONDS, (double)fewest / SECONDS);
    printf("each: %.2f%% of a core, %.1f MiB resident, %.1f MiB with shared pages divided\n",
           cpu * 100 / GUESTS / SECONDS, resident / 1024 / GUESTS, shared_out / 1024 / GUESTS);
    home_free(home);
}

int main(void)
{
    measure(false);
    measure(true);
    return EXIT_SUCCESS;
}
