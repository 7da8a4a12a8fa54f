/* Hosted games as an SSH server starts them, all in the test's home. */
#pragma once

#include <stdio.h>
#include <string.h>

#include "support/fresh_home.h"
#include "support/menu.h"

#define CONFIG ".config/glyphfire/"
#define ANN_KEY "SHA256:ann/456789012345678901234567890123456789012"
#define BOB_KEY "SHA256:bob+456789012345678901234567890123456789012"

/* `key` and `user` may be empty. */
static inline struct rig *guests_arrive(const char *address, const char *key, const char *user)
{
    char variables[3][128];
    snprintf(variables[0], sizeof variables[0], "SSH_CONNECTION=%s 1 ::1 22", address);
    snprintf(variables[1], sizeof variables[1], "GLYPHFIRE_KEY=%s", key);
    snprintf(variables[2], sizeof variables[2], "GLYPHFIRE_USER=%s", user);
    return rig_start(
        (struct rig_setup){.argv = LIST("glyphfire", "--hosted"),
                           .environment = LIST(variables[0], variables[1], variables[2]),
                           .home = home,
                           .columns = 120});
}

/* Leaves a run under way, and paused. */
static inline struct rig *guests_play(struct rig *rig)
{
    menu_choose(rig, "New game");
    menu_choose(rig, "Normal");
    rig_expect_text(rig, "HP 100");
    rig_send(rig, "1");
    rig_expect_text(rig, "Knife");
    rig_send(rig, "p");
    rig_expect_text(rig, "Save and quit");
    return rig;
}

static inline void guests_expect_last_words(struct rig *rig, const char *const *phrases)
{
    rig_expect_exit(rig);
    for (; *phrases; phrases++)
        rig_expect_text(rig, *phrases);
    rig_free(rig);
}

static inline void guests_expect_logged(const char *words)
{
    const char *log = home_read(home, ".local/state/glyphfire/log");
    if (!strstr(log, words))
        fail_msg("expected '%s' in: %s", words, log);
}
