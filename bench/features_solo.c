/* The campaign, the mazes and the descent, with their journals, boards and casts. */
#include "features.h"
#include "support/attempt.h"
#include "support/menu.h"
#include "support/runs.h"

static void time_commands(const struct trial *trial, const char *journal)
{
    timing_command(trial, "--help", LIST("glyphfire", "--help"));
    timing_command(trial, "the bot plays three mazes",
                   LIST("glyphfire", "--autoplay", "--headless", "--maze", "--seed", "1"));
    timing_command(
        trial, "the bot plays and records the campaign",
        LIST("glyphfire", "--autoplay", "--headless", "--seed", "1", "--record", journal));
    timing_command(trial, "--verify that", LIST("glyphfire", "--verify", journal));
    timing_command(trial, "--submit that", LIST("glyphfire", "--submit", journal, "--name", "bot"));
    timing_command(trial, "--scores", LIST("glyphfire", "--scores"));
}

static void time_play(const struct trial *trial)
{
    rig_free(timing_start(trial, "start a maze", LIST("glyphfire", "--maze", "--seed", "1"), "HP"));
    struct rig *rig = timing_start(trial, "start level 9", LIST("glyphfire", "--level", "9"), "HP");
    timing_key(rig, "whole map", "m", "Ex exit");
    rig_send(rig, "wm");
    rig_expect_no_text(rig, "Ex exit");
    measure_wait(rig, SECOND);
    struct rig_setup window = {.columns = trial->load->columns, .rows = trial->load->rows};
    timing_show("scope", measure_key_to_picture(rig, window, "z"));
    timing_key(rig, "pause", "p", "Paused");
    rig_free(rig);
    rig_free(timing_start(trial, "--resume", LIST("glyphfire", "--resume"), "Paused"));
}

static void time_replay(const struct trial *trial, const char *journal)
{
    struct rig *rig =
        timing_start(trial, "--replay", LIST("glyphfire", "--replay", journal), "Replay");
    timing_key(rig, "seek to its end", "\033[F", "Won");
    rig_free(rig);
    const struct workload *load = trial->load;
    struct spelled span = spell("600-%d", 600 + load->cast_seconds);
    struct spelled size = spell("%dx%d", load->columns, load->rows);
    timing_command(trial, spell("--cast, %d s", load->cast_seconds).text,
                   LIST("glyphfire", "--replay", journal, "--cast", home_path(trial->home, "cast"),
                        "--span", span.text, "--size", size.text));
}

static void time_menus(const struct trial *trial)
{
    static const char *const rows[][2] = {{"Options", "Keys..."}, {"Help", "Strafe"}};
    struct rig *rig = timing_start(trial, "start to the title", LIST("glyphfire"), "Enter chooses");
    for (int index = 0; index < COUNT(rows); index++) {
        timing_row(rig, rows[index][0], rows[index][0], rows[index][1]);
        rig_send(rig, "p");
        rig_expect_no_text(rig, rows[index][1]);
    }
    menu_choose(rig, "More");
    timing_row(rig, "Leaderboard", "Leaderboard", " 1 bot");
    timing_key(rig, "race its first entry", "r", "neck and neck");
    rig_free(rig);
}

void features_solo(const struct trial *trial)
{
    const char *journal = home_path(trial->home, "campaign.journal");
    time_commands(trial, journal);
    time_play(trial);
    time_replay(trial, journal);
    time_menus(trial);
}

static void save_at_the_shop(const struct trial *trial)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    struct run_plan plan = {{COURSE_DESCENT, 31, .first_level = 1}, .skill = SKILL_EASY};
    struct run *run = runs_start(plan, assets, NULL);
    bool sound = run_record_in(run, home_path(trial->home, DATA "runs"), NULL, &problem);
    for (int floor = 1; sound && floor <= trial->load->floors; floor++) {
        attempt_finish(run, 0);
        sound = floor == trial->load->floors || run_advance(run, &problem);
    }
    if (!sound)
        harness_fail("%s", problem.text);
    run_close(run);
    assets_close(assets);
}

void features_descent(const struct trial *trial)
{
    const char *journal = home_path(trial->home, "descent.journal");
    timing_command(trial, "the bot descends until it dies",
                   LIST("glyphfire", "--descent", "--autoplay", "--headless", "--seed", "31",
                        "--record", journal));
    timing_command(trial, "--submit that", LIST("glyphfire", "--submit", journal, "--name", "bot"));
    rig_free(timing_start(trial, "--descent", LIST("glyphfire", "--descent"), "Floor 1"));
    save_at_the_shop(trial);
    struct rig *rig =
        timing_start(trial, "--resume at a shop", LIST("glyphfire", "--resume"), "cleared");
    measure_wait(rig, SECOND);
    timing_row(rig, "go down from it", "Go down",
               spell("Floor %d: ", trial->load->floors + 1).text);
    rig_free(rig);
}
