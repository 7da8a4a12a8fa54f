/* The screens that read a player's saved runs: Continue, level select and a race. */
#include <stdlib.h>

#include "features.h"
#include "support/attempt.h"
#include "support/menu.h"
#include "support/runs.h"

static struct text win_campaign(struct assets *assets)
{
    struct problem problem;
    struct run *run = attempt_start(attempt_plan(1), assets, NULL);
    for (int level = 1; level <= CAMPAIGN_LEVELS; level++) {
        attempt_finish(run, 0);
        if (level < CAMPAIGN_LEVELS && !run_advance(run, &problem))
            harness_fail("%s", problem.text);
    }
    struct text journal = attempt_journal(run);
    run_close(run);
    return journal;
}

static void stock(const struct trial *trial)
{
    struct assets *assets = assets_open(NULL, &(struct problem){0});
    struct text journal = win_campaign(assets);
    for (int index = 0; index < trial->load->saves; index++) {
        struct spelled name = spell(DATA "runs/%d.journal", index);
        runs_write(home_write(trial->home, name.text, ""), journal.bytes, journal.size);
    }
    free(journal.bytes);
    struct run_plan plan = attempt_plan(7);
    plan.skill = SKILL_NORMAL;
    home_write(trial->home, DATA "ghosts/.keep", "");
    struct run *run =
        attempt_start(plan, assets, home_path(trial->home, DATA "ghosts/07-normal.journal"));
    attempt_finish(run, 0);
    run_close(run);
    assets_close(assets);
}

void features_records(const struct trial *trial)
{
    stock(trial);
    struct rig *rig = timing_start(trial, "start to the title", LIST("glyphfire"), "Enter chooses");
    timing_row(rig, "Continue", "Continue", "Played");
    rig_send(rig, "p");
    rig_expect_no_text(rig, "Played");
    menu_choose(rig, "More");
    timing_row(rig, "Level select", "Level select", "10 The");
    menu_choose(rig, " 7 ");
    timing_row(rig, "race a ghost in level 7", "Race your ghost", "neck and neck");
    timing_turn(rig, "turn in that race");
    timing_key(rig, NULL, "p", "Paused");
    menu_go_to(rig, "Restart level");
    microseconds start = clock_now();
    rig_send(rig, "\r");
    rig_expect_no_text(rig, "Paused");
    timing_show("Restart level", clock_now() - start);
    timing_quit(rig, "quit");
}
