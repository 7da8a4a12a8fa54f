/* Runs a command to its end with no tty, and keeps what it printed. */
#pragma once

#include "base/clock.h"
#include "base/file.h"
#include "support/home.h"

struct capture_setup {
    const char *const *argv;
    const char *const *environment; /* changes, as for home_spawn */
    struct home *home;              /* NULL for one of its own */
    const char *input;              /* NULL for none */
    size_t input_size;              /* 0 if `input` is a string */
    microseconds patience;          /* 0 for PATIENCE; a command that takes longer fails the test */
};

struct capture {
    int status; /* 128 + N if signal N ended it */
    struct text out, err;
};

struct capture capture_run(struct capture_setup setup);
void capture_free(struct capture *capture);

/* For a command whose output does not matter. Fails the test unless it exits with 0. */
void capture_expect_success(struct home *home, const char *const *argv);
