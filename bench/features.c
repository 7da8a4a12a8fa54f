/*
 * Each command and screen of the real programs, on a usual input and on a far larger one. Arguments
 * choose among the groups.
 */
#include "features.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/capture.h"
#include "support/menu.h"

static const struct workload workloads[] = {
    {.columns = 80,
     .rows = 24,
     .enemies = 200,
     .side = 43,
     .saves = 5,
     .floors = 1,
     .cast_seconds = 10,
     .packs = 3,
     .pack_levels = 3,
     .players = 2,
     .guests = 50},
    {.columns = 250,
     .rows = 77,
     .enemies = 2000,
     .side = 131,
     .saves = 500,
     .floors = 9,
     .cast_seconds = 100,
     .packs = 300,
     .pack_levels = 99,
     .players = 8,
     .guests = 5000},
};

static const struct group {
    const char *name;
    void (*run)(const struct trial *trial);
} groups[] = {
    {"solo", features_solo},     {"descent", features_descent}, {"records", features_records},
    {"levels", features_levels}, {"matches", features_matches}, {"hosting", features_hosting},
};

struct spelled spell(const char *format, ...)
{
    struct spelled out;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out.text, sizeof out.text, format, arguments);
    va_end(arguments);
    return out;
}

void timing_show(const char *what, microseconds taken)
{
    if (what)
        printf("  %-40s %8.1f ms\n", what, (double)taken / MILLISECOND);
}

void timing_command(const struct trial *trial, const char *what, const char *const *argv)
{
    microseconds start = clock_now();
    capture_expect_success(trial->home, argv);
    timing_show(what, clock_now() - start);
}

struct rig *timing_start(const struct trial *trial, const char *what, const char *const *argv,
                         const char *text)
{
    microseconds start = clock_now();
    struct rig *rig = rig_start((struct rig_setup){.argv = argv,
                                                   .home = trial->home,
                                                   .columns = trial->load->columns,
                                                   .rows = trial->load->rows});
    rig_expect_text(rig, text);
    timing_show(what, clock_now() - start);
    return rig;
}

void timing_key(struct rig *rig, const char *what, const char *key, const char *text)
{
    timing_show(what, measure_key_to_text(rig, key, text));
}

void timing_row(struct rig *rig, const char *what, const char *label, const char *text)
{
    menu_go_to(rig, label);
    timing_key(rig, what, "\r", text);
}

void timing_quit(struct rig *rig, const char *what)
{
    microseconds start = clock_now();
    rig_send(rig, "\003");
    rig_expect_exit(rig);
    timing_show(what, clock_now() - start);
    rig_free(rig);
}

void timing_turn(struct rig *rig, const char *what)
{
    rig_hold(rig, PRESS_RIGHT, SECOND / 30, SECOND / 30);
    struct figures figures = measure_stream(rig, "\033[5n", 2 * SECOND);
    rig_release(rig);
    printf("  %-40s %8.1f fps, %.1f%% of a core, %.1f MiB\n", what, figures.fps,
           figures.cpu_percent, figures.peak_mib);
}

static bool is_chosen(const char *name, char **arguments)
{
    for (char **argument = arguments; *argument; argument++)
        if (strcmp(*argument, name) == 0)
            return true;
    return !*arguments;
}

int main(int count, char **arguments)
{
    (void)count;
    for (const struct group *group = groups; group < groups + COUNT(groups); group++) {
        for (int size = 0; size < COUNT(workloads) && is_chosen(group->name, arguments + 1);
             size++) {
            struct trial trial = {&workloads[size], home_new()};
            printf("%s, %s\n", group->name, size ? "large" : "usual");
            group->run(&trial);
            home_free(trial.home);
        }
    }
    return EXIT_SUCCESS;
}
