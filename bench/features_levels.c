/* What a level's maker uses: the check, the workshop and packs. */
#include <stdlib.h>

#include "base/memory.h"
#include "content/course.h"
#include "crowd.h"
#include "features.h"
#include "game/rules.h"
#include "support/menu.h"

static void time_save(const struct trial *trial, struct rig *rig, const char *what,
                      const char *text, const char *shown)
{
    microseconds start = clock_now();
    home_write(trial->home, "crowd.level", text);
    rig_expect_text(rig, shown);
    timing_show(what, clock_now() - start);
}

static void time_workshop(const struct trial *trial, const char *path, const char *level)
{
    struct rig *rig =
        timing_start(trial, "--workshop", LIST("glyphfire", "--workshop", path), "No faults");
    char *faulty = memory_format("wall: stoen\n%s", level);
    time_save(trial, rig, "a save with a fault, until it is listed", faulty, "stoen");
    time_save(trial, rig, "a mended save, until it shows", level, "No faults");
    free(faulty);
    timing_key(rig, "its textures", "2", "basalt");
    timing_key(rig, "its things", "3", "g guard");
    timing_key(rig, NULL, "3", "No faults");
    timing_turn(rig, "turn in the workshop");
    timing_key(rig, "play from here", "\r", "HP");
    rig_free(rig);
}

static void time_crowd(const struct trial *trial)
{
    struct text text = crowd_level(trial->load->enemies, trial->load->side);
    const char *path = home_write(trial->home, "crowd.level", text.bytes);
    timing_command(trial, "--check-level, a crowded level",
                   LIST("glyphfire", "--check-level", path));
    struct rig *rig = timing_start(trial, "start in it",
                                   LIST("glyphfire", "--level", path, "--skill", "easy"), "HP");
    timing_turn(rig, "turn in it");
    rig_free(rig);
    time_workshop(trial, path, text.bytes);
    free(text.bytes);
}

/* The first is of generated floors, which no checker was tuned on. */
static void install_packs(const struct trial *trial)
{
    struct course descent = {.mode = COURSE_DESCENT, .seed = 31};
    for (int number = 1; number <= trial->load->pack_levels; number++) {
        struct text text = course_generate(&descent, RULES_CURRENT, number);
        home_write(trial->home, spell(DATA "packs/Floors/%d.level", number).text, text.bytes);
        free(text.bytes);
    }
    for (int number = 2; number <= trial->load->packs; number++)
        home_write(trial->home, spell(DATA "packs/Pack %d/1.level", number).text,
                   "map:\n####\n#>.X\n####\n");
}

static void time_packs(const struct trial *trial)
{
    install_packs(trial);
    const char *path = home_path(trial->home, DATA "packs/Floors");
    timing_command(trial, "--check-level, a pack", LIST("glyphfire", "--check-level", path));
    rig_free(timing_start(trial, "--level, a pack", LIST("glyphfire", "--level", path), "HP"));
    struct rig *rig = timing_start(trial, NULL, LIST("glyphfire"), "Enter chooses");
    menu_choose(rig, "More");
    timing_row(rig, "Level packs", "Level packs", "Floors");
    timing_row(rig, "one of them", "Floors", "Play alone");
    timing_row(rig, "Co-op in it", "Co-op", "HP");
    rig_free(rig);
}

void features_levels(const struct trial *trial)
{
    time_crowd(trial);
    time_packs(trial);
}
