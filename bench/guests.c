/* Forty hosted games at 80x24 at once, each read as fast as it draws. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "measure.h"
#include "terminals.h"

enum { GUESTS = 40, WARM_UP_SECONDS = 4, SECONDS = 12 };

static struct terminals terminals;

static void arrive(struct home *home, int index, bool bot)
{
    char *level = memory_format("%d", 2 + index % 9), *seed = memory_format("%d", index);
    char *source = memory_format("SSH_CONNECTION=127.0.1.%d 1 127.0.0.1 22", index + 1);
    terminals_add(
        &terminals, home,
        LIST("glyphfire", "--hosted", "--level", level, "--seed", seed, bot ? "--autoplay" : NULL),
        LIST(source), bot ? HABIT_WATCH : HABIT_TURN);
    free(level);
    free(seed);
    free(source);
}

static struct usage usage_of_games(void)
{
    struct usage usage = {0};
    for (int index = 0; index < GUESTS; index++)
        measure_usage(&usage, terminals.each[index].pid);
    return usage;
}

static void measure(bool bot)
{
    struct home *home = home_new();
    for (int index = 0; index < GUESTS; index++)
        arrive(home, index, bot);
    terminals_serve(&terminals, WARM_UP_SECONDS * SECOND);
    struct usage before = usage_of_games();
    terminals_begin_counts(&terminals);
    terminals_serve(&terminals, SECONDS * SECOND);
    struct frame_rates rates = terminals_rates(&terminals);
    struct usage after = usage_of_games();
    terminals_end(&terminals);
    printf("%d guests %s: %.1f fps on average, %.1f for the slowest\n", GUESTS,
           bot ? "played by the bot, whose view is sometimes still" : "turning and firing",
           rates.mean, rates.slowest);
    printf("each: %.2f%% of a core, %.1f MiB resident, %.1f MiB with shared pages divided\n",
           (after.cpu_seconds - before.cpu_seconds) * 100 / GUESTS / SECONDS,
           after.peak_mib / GUESTS, after.proportional_mib / GUESTS);
    home_free(home);
}

int main(void)
{
    measure(false);
    measure(true);
    return EXIT_SUCCESS;
}
