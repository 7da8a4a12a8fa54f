/* A throwaway home directory, and the programs that run in it. */
#pragma once

#include <sys/types.h>

#include "base/clock.h"

/* A NULL-terminated list, for arguments and environments. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

struct home;

struct home *home_new(void);

/*
 * Deletes the directory. Fails the test if a program that ran there left a sanitizer report.
 * Build with clang for that: beside ASan, gcc's UBSan writes only to stderr.
 */
void home_free(struct home *home);

/* The absolute path of `name` inside, or with "" of the home itself. It lives as long as `home`. */
const char *home_path(struct home *home, const char *name);

/* Creates a file, and the directories above it. Returns its path. */
const char *home_write(struct home *home, const char *name, const char *text);

/* The text of a file, or "" if there is none. It lives as long as `home`. */
const char *home_read(struct home *home, const char *name);

/*
 * What a program there starts with, as NAME=VALUE: HOME, TERM=xterm-256color, LANG=C.UTF-8, a PATH
 * that begins with the build directory, the sanitizers' options, and no sound device.
 */
const char *const *home_environment(const struct home *home);

/*
 * Starts a program, found by that PATH, as the leader of a new session. `changes` may be NULL; in
 * it NAME=VALUE sets a variable and NAME removes one. `streams` become its input, output and error,
 * and a tty among them its controlling terminal. It is killed when the test program ends.
 */
pid_t home_spawn(const struct home *home, const char *const *argv, const char *const *changes,
                 const int streams[3]);

/* An exit status as a shell gives it: 128 + N for signal N. -1 while the process still runs. */
int process_status(pid_t pid);

/* Kills a process from home_spawn that still runs, with its group, and reaps it. */
void process_kill(pid_t pid);

/* Waits for the status. If patience runs out, it kills the process and returns -1. */
int process_wait(pid_t pid, microseconds patience);

/* A variable of our own environment. */
const char *variable_or(const char *name, const char *otherwise);
