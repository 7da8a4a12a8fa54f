/*
 * Frame rate, lag, bytes, CPU, memory and start-up, as a player gets them over a simulated link.
 *
 * usage: bench/link [CASE...], in the build directory. It reads these from the environment:
 *   LEVEL      a number or a file; 1 by default
 *   OPTIONS    more options for the game
 *   PEER       the command line of another program to measure; the right arrow must turn its view
 *   PEER_MARK  what follows ESC once a frame in the peer's output; doom-ascii's "[;H" by default
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/status.h"
#include "base/util.h"
#include "measure.h"

#define WARM_UP (4 * SECOND)
#define DURATION (8 * SECOND)
#define STALL (5 * SECOND)
#define REPEAT (SECOND / 30)
#define FIGHT "--autoplay"
#define FULL_DETAIL "--detail high --fps 30 --glyphs quadrants --colors 256"
#define FINEST "--glyphs sextants --colors 24bit"
#define DIRECT " --painter direct"
#define CURSES " --painter curses"

enum { KEY_SAMPLES = 5, START_SAMPLES = 11 };

struct subject {
    const char *name, *command, *mark;
};

struct trial {
    const char *name, *description;
    void (*run)(struct rig_setup setup, const char *mark);
    int columns, rows, kbit, round_trip_ms;
    const char *options;
    bool ours_alone; /* it is not run on the peer */
};

static void report(struct rig *rig, struct rig_link link, const char *mark)
{
    struct figures figures = measure_stream(rig, mark, DURATION);
    printf("%5.1f fps  %7.1f kB/s (%5.1f deflated)  age %5.0f ms (p95 %5.0f)  %4.1f%% CPU  "
           "%4.1f MiB  %3.0f wakes/s",
           figures.fps, figures.kilobytes, figures.deflated, figures.age_ms, figures.p95_age_ms,
           figures.cpu_percent, figures.peak_mib, figures.wakes);
    if (link.kbit)
        printf("  %3.0f%% of the link", figures.kilobytes * 800 / link.kbit);
    if (figures.detail >= 0)
        printf("  detail %.1f", figures.detail);
    putchar('\n');
    rig_free(rig);
}

static void report_times(microseconds *samples, size_t count)
{
    printf("%.1f ms (worst of %zu: %.1f)\n", percentile_ms(samples, count, 50), count,
           percentile_ms(samples, count, 100));
}

static struct rig *warm_up(struct rig_setup setup, const char *key)
{
    struct rig *rig = rig_start(setup);
    rig_hold(rig, key, REPEAT, REPEAT);
    measure_wait(rig, WARM_UP / 2);
    /* The game's link statistics show the detail. */
    if (setup.link.kbit && rig_shows(rig, "HP"))
        rig_send(rig, "\t");
    measure_wait(rig, WARM_UP / 2);
    return rig;
}

static void turn(struct rig_setup setup, const char *mark)
{
    report(warm_up(setup, PRESS_RIGHT), setup.link, mark);
}

static void stand(struct rig_setup setup, const char *mark)
{
    report(warm_up(setup, ""), setup.link, mark);
}

static void rest(struct rig_setup setup, const char *mark)
{
    struct rig *rig = warm_up(setup, "");
    measure_key_to_text(rig, "p", "Paused");
    measure_wait(rig, SECOND);
    report(rig, setup.link, mark);
}

static struct rig_link tenth_of(struct rig_link link)
{
    link.kbit /= 10;
    return link;
}

static struct rig *turn_into_drop(struct rig_setup setup)
{
    struct rig *rig = warm_up(setup, PRESS_RIGHT);
    rig_set_link(rig, tenth_of(setup.link));
    return rig;
}

static void turn_through_drop(struct rig_setup setup, const char *mark)
{
    struct rig *rig = turn_into_drop(setup);
    measure_wait(rig, 2 * SECOND);
    report(rig, tenth_of(setup.link), mark);
}

static void report_recovery(struct rig *rig)
{
    struct recovery recovery = measure_recovery(rig, DURATION);
    printf("%.0f ms, to a p95 age of %.0f ms\n", recovery.ms, recovery.p95_age_ms);
    rig_free(rig);
}

static void time_drop(struct rig_setup setup, const char *mark)
{
    (void)mark;
    report_recovery(turn_into_drop(setup));
}

static struct rig *pass_stall(struct rig_setup setup, const char *key)
{
    struct rig *rig = warm_up(setup, key);
    rig_set_link(rig, (struct rig_link){setup.link.kbit, setup.link.round_trip_ms, true});
    measure_wait(rig, STALL);
    rig_set_link(rig, setup.link);
    return rig;
}

/* The bot is not paused by a stall, so its picture flows on. */
static void time_stall(struct rig_setup setup, const char *mark)
{
    (void)mark;
    report_recovery(pass_stall(setup, ""));
}

static void time_stall_notice(struct rig_setup setup, const char *mark)
{
    (void)mark;
    struct rig *rig = pass_stall(setup, PRESS_RIGHT);
    printf("%.0f ms\n", (double)measure_key_to_text(rig, "", "The link stalled") / MILLISECOND);
    rig_free(rig);
}

static void time_turns(struct rig_setup setup, const char *mark)
{
    (void)mark;
    struct rig *rig = warm_up(setup, "");
    microseconds samples[KEY_SAMPLES];
    for (int i = 0; i < KEY_SAMPLES; i++) {
        samples[i] = measure_key_to_picture(rig, setup, PRESS_RIGHT);
        measure_wait(rig, 2 * SECOND);
    }
    report_times(samples, KEY_SAMPLES);
    rig_free(rig);
}

static void time_pauses(struct rig_setup setup, const char *mark)
{
    (void)mark;
    struct rig *rig = warm_up(setup, PRESS_RIGHT);
    microseconds samples[KEY_SAMPLES];
    measure_pauses(rig, samples, KEY_SAMPLES);
    report_times(samples, KEY_SAMPLES);
    rig_free(rig);
}

static void time_starts(struct rig_setup setup, const char *mark)
{
    microseconds samples[START_SAMPLES];
    for (int i = 0; i < START_SAMPLES; i++)
        samples[i] = measure_first_frame(setup, mark);
    report_times(samples, START_SAMPLES);
}

static const struct trial trials[] = {
    {"slow", "turning", turn, 120, 40, 1000, 80, "", false},
    {"key", "key to screen, from rest", time_turns, 120, 40, 1000, 80, "", false},
    {"busy-key", "key to screen, while turning", time_pauses, 120, 40, 1000, 80, "", true},
    {"slowest", "turning", turn, 80, 24, 256, 150, "", false},
    {"fight", "the bot's fight", stand, 120, 40, 1000, 80, FIGHT, true},
    {"slowest-fight", "the bot's fight", stand, 80, 24, 256, 150, FIGHT, true},
    {"far", "turning", turn, 120, 40, 10000, 300, "", false},
    {"drop", "turning, from 2 s after a drop to a tenth", turn_through_drop, 120, 40, 10000, 80, "",
     false},
    {"drop-lag", "lag's recovery from a drop to a tenth", time_drop, 120, 40, 10000, 80, "", true},
    {"slow-drop-lag", "lag's recovery from a drop to a tenth", time_drop, 120, 40, 1000, 80, "",
     true},
    {"stall-lag", "lag's recovery from a 5 s stall", time_stall, 120, 40, 1000, 80, FIGHT, true},
    {"stall-pause", "from the end of a 5 s stall to the pause screen", time_stall_notice, 120, 40,
     1000, 80, "", true},
    {"full", "turning at full detail and 30 fps", turn, 120, 40, 0, 0, FULL_DETAIL DIRECT, false},
    {"full-curses", "the same through ncurses", turn, 120, 40, 0, 0, FULL_DETAIL CURSES, true},
    {"local", "turning, with the defaults of a local terminal", turn, 120, 40, 0, 0, "", false},
    {"start", "first frame", time_starts, 120, 40, 0, 0, FULL_DETAIL, false},
    {"still", "standing still", stand, 120, 40, 0, 0, "", false},
    {"paused", "paused", rest, 120, 40, 0, 0, "", true},
    {"large", "turning", turn, 300, 80, 0, 0, "", false},
    {"large-curses", "the same through ncurses", turn, 300, 80, 0, 0, CURSES, true},
    {"finest", "turning, in sextants and 24-bit colour", turn, 300, 80, 0, 0, FINEST, true},
};

static void run_subject(const struct trial *trial, const struct subject *subject,
                        const char *options)
{
    char *line = memory_format("exec %s %s", subject->command, options);
    const char *login = trial->kbit ? "SSH_CONNECTION=192.0.2.1 1 192.0.2.2 22" : NULL;
    printf("  %-10s ", subject->name);
    fflush(stdout);
    trial->run((struct rig_setup){.argv = LIST("sh", "-c", line),
                                  .environment = LIST(login),
                                  .columns = trial->columns,
                                  .rows = trial->rows,
                                  .link = {trial->kbit, trial->round_trip_ms, false}},
               subject->mark);
    free(line);
}

static void run_trial(const struct trial *trial)
{
    printf("%s: %s; %dx%d", trial->name, trial->description, trial->columns, trial->rows);
    if (trial->kbit)
        printf(", %d kbit/s, %d ms round trip", trial->kbit, trial->round_trip_ms);
    putchar('\n');
    char *ours = memory_format("glyphfire --seed 1 --level '%s' %s", variable_or("LEVEL", "1"),
                               variable_or("OPTIONS", ""));
    char *peer_mark = memory_format("\033%s", variable_or("PEER_MARK", "[;H"));
    run_subject(trial, &(struct subject){"glyphfire", ours, "\033[5n"}, trial->options);
    const char *peer = variable_or("PEER", "");
    if (*peer && !trial->ours_alone)
        run_subject(trial, &(struct subject){"peer", peer, peer_mark}, "");
    free(ours);
    free(peer_mark);
}

static const struct trial *find_trial(const char *name)
{
    for (int i = 0; i < COUNT(trials); i++)
        if (strcmp(trials[i].name, name) == 0)
            return &trials[i];
    fprintf(stderr, "There is no case \"%s\". The cases are:", name);
    for (int i = 0; i < COUNT(trials); i++)
        fprintf(stderr, " %s", trials[i].name);
    fputc('\n', stderr);
    exit(STATUS_USAGE);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        run_trial(find_trial(argv[i]));
    for (int i = 0; argc == 1 && i < COUNT(trials); i++)
        run_trial(&trials[i]);
    return STATUS_DONE;
}
