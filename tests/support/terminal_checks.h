/* What the tests of the terminal and the link share. */
#pragma once

#include "support/rig.h"

#define GAME(...) LIST("glyphfire", "--seed", "1", __VA_ARGS__)
#define PLAY GAME("--level", "1")
#define CONTROL_C "\003"
#define CONTROL_L "\014"
#define CONTROL_Z "\032"

/* Starts the program, by default on the first level, and waits for the HUD. */
struct rig *terminal_play(struct rig_setup setup);

/* Holds a turning key until rig_release. */
void terminal_turn(struct rig *rig);

/* Waits until nothing has arrived for `quiet`, on a simulated clock. */
void terminal_expect_quiet(struct rig *rig, microseconds quiet);

/* The detail in the link statistics, which Tab shows; or -1. */
int terminal_detail(const struct rig *rig);

/* Waits until they give a detail from `low` to `high`. */
void terminal_expect_detail(struct rig *rig, int low, int high);

/* Ends the game with Ctrl-C, checks that the terminal is as it was, and frees the rig. */
void terminal_finish(struct rig *rig);

bool terminal_was_sent(const struct rig *rig, const char *bytes);
