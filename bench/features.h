/* What the parts of bench/features share: the two sizes of input, and the ways to time a thing. */
#pragma once

#include "base/util.h"
#include "measure.h"

#define DATA ".local/share/glyphfire/"

struct workload {
    int columns, rows;
    int enemies, side; /* of a crowded level */
    int saves;         /* campaigns that were won */
    int floors;        /* of a descent */
    int cast_seconds;
    int packs, pack_levels;
    int players;
    int guests; /* folders, and as many bans and lines of the log */
};

struct trial {
    const struct workload *load;
    struct home *home;
};

struct spelled {
    char text[128];
};

struct spelled spell(const char *format, ...) __attribute__((format(printf, 1, 2)));

void timing_show(const char *what, microseconds taken);

/* Until the command has ended. */
void timing_command(const struct trial *trial, const char *what, const char *const *argv);

/* From a start or a key until `text` shows. With no `what`, nothing is printed. */
struct rig *timing_start(const struct trial *trial, const char *what, const char *const *argv,
                         const char *text);
void timing_key(struct rig *rig, const char *what, const char *key, const char *text);
void timing_row(struct rig *rig, const char *what, const char *label, const char *text);

/* Frees the rig. */
void timing_quit(struct rig *rig, const char *what);

/* The frame rate, processor time and memory with a turn key held. */
void timing_turn(struct rig *rig, const char *what);

/* Each prints its rows. */
void features_solo(const struct trial *trial);
void features_descent(const struct trial *trial);
void features_records(const struct trial *trial);
void features_levels(const struct trial *trial);
void features_matches(const struct trial *trial);
void features_hosting(const struct trial *trial);
