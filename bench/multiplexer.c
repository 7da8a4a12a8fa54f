/*
 * Detail and lag inside tmux, screen and zellij, through a real sshd on a loopback that tc slows.
 * It needs root, and leaves out a multiplexer that is not on the PATH.
 */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/status.h"
#include "base/util.h"
#include "measure.h"
#include "support/loopback.h"
#include "support/sshd.h"
#include "support/terminal_checks.h"

enum { KEY_SAMPLES = 7 };

static const int rates_kbit[] = {100000, 1000};

static const struct {
    const char *name, *options;
} multiplexers[] = {
    {"tmux", "-u -S ~/socket -f /dev/null new-session ~/play"},
    {"screen", "-U -T screen-256color -c /dev/null ~/play"},
    {"zellij", "--config ~/zellij.kdl options --default-shell ~/play"},
};

static void furnish(struct home *home)
{
    const char *script = "#!/bin/sh\nexec timeout --foreground 120 glyphfire --seed 1 --level 1\n";
    MUST(chmod(home_write(home, "play", script), 0755) == 0);
    home_write(home, "zellij.kdl", "show_startup_tips false\nshow_release_notes false\n");
}

static void play(struct rig *rig, int kbit)
{
    rig_send(rig, "\t");
    terminal_turn(rig);
    measure_wait(rig, 4 * SECOND);
    struct figures figures = measure_stream(rig, "\033[5n", 6 * SECOND);
    microseconds samples[KEY_SAMPLES];
    measure_pauses(rig, samples, KEY_SAMPLES);
    printf("%6d kbit/s  %3.0f%% used  detail %4.1f  key to screen %3.0f ms (worst %3.0f)\n", kbit,
           figures.kilobytes * 800 / kbit, figures.detail, percentile_ms(samples, KEY_SAMPLES, 50),
           percentile_ms(samples, KEY_SAMPLES, 100));
    rig_release(rig);
    rig_send(rig, CONTROL_C);
}

static bool has_begun_or_failed(struct rig *rig, const void *context)
{
    (void)context;
    return rig_shows(rig, "HP") || rig_status(rig) >= 0;
}

static void run(struct home *home, const struct sshd *sshd, int index, int kbit)
{
    char *line = memory_format("LANG=C.UTF-8 SCREENDIR=~/sockets TMPDIR=~ %s %s",
                               multiplexers[index].name, multiplexers[index].options);
    printf("  %-8s", multiplexers[index].name);
    struct rig *rig = rig_start(
        (struct rig_setup){.argv = LIST("ssh", "-F", sshd->client_config, "-tt", "server", line),
                           .home = home,
                           .columns = 200,
                           .rows = 50});
    rig_expect(rig, has_begun_or_failed, NULL, "the game");
    if (rig_status(rig) < 0)
        play(rig, kbit);
    else
        puts("did not start");
    rig_expect_exit(rig);
    rig_free(rig);
    free(line);
}

static void run_all(struct home *home)
{
    puts("turning; 200x50");
    furnish(home);
    struct sshd sshd = sshd_start(home, NULL);
    for (int rate = 0; rate < COUNT(rates_kbit); rate++) {
        loopback_limit(home, rates_kbit[rate]);
        for (int i = 0; i < COUNT(multiplexers); i++)
            run(home, &sshd, i, rates_kbit[rate]);
    }
    sshd_stop(&sshd);
}

int main(void)
{
    struct home *home = home_new();
    if (loopback_isolate(home))
        run_all(home);
    else
        puts("left out: it needs Linux, tc and root");
    home_free(home);
    return STATUS_DONE;
}
