/* Figures of a full-screen program, taken at the player's end of a rig. */
#pragma once

#include "support/rig.h"

struct figures {
    double fps;                /* frames of over 200 bytes that differ from the one before */
    double kilobytes;          /* a second */
    double deflated;           /* the same through zlib with a flush a frame, as by ssh -C */
    double age_ms, p95_age_ms; /* from the program's write to the terminal, by packet */
    double cpu_percent;        /* of one core, for the program's own process */
    double peak_mib;
    double detail; /* its mean, if the link statistics are shown; otherwise -1 */
    double wakes;  /* a second */
};

/* Moves bytes for `duration` of real time. */
void measure_wait(struct rig *rig, microseconds duration);

double measure_cpu_seconds(pid_t pid);

/* The number after `name` in one of the files that /proc has for a process. */
double measure_process(pid_t pid, const char *file, const char *name);

/* Sums, over some processes. */
struct usage {
    double cpu_seconds;
    double peak_mib;         /* resident: each counts the libraries in full */
    double proportional_mib; /* PSS: a shared page is divided among those who have it */
};

void measure_usage(struct usage *sum, pid_t pid);

/* Runs for `duration`. The program sends `mark` once a frame. */
struct figures measure_stream(struct rig *rig, const char *mark, microseconds duration);

struct recovery {
    double ms;         /* until the last packet that is half as old again as any once settled */
    double p95_age_ms; /* once settled */
};

/* Runs for `duration`, whose second half is taken to be settled. */
struct recovery measure_recovery(struct rig *rig, microseconds duration);

/* From the start of a program until its first mark arrives. */
microseconds measure_first_frame(struct rig_setup setup, const char *mark);

/*
 * From a key press until output written after the key's arrival has changed one cell in a hundred.
 * An animation can only make it seem quicker.
 */
microseconds measure_key_to_picture(struct rig *rig, struct rig_setup setup, const char *key);

/* From a key press until `text` shows. */
microseconds measure_key_to_text(struct rig *rig, const char *key, const char *text);

/* Times the pause key, again and again, with two seconds of turning between. */
void measure_pauses(struct rig *rig, microseconds *samples, int count);

/* Sorts `samples`, and returns the one that `percent` of them lie below, in milliseconds. */
double percentile_ms(microseconds *samples, size_t count, int percent);
