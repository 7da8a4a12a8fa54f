#include <stdlib.h>

#include "host/bans.h"
#include "match/career.h"
#include "match/match.h"
#include "records/ghost_file.h"
#include "records/records.h"
#include "support/describe.h"

static bool describe_best(const struct profile *profile, struct level_choice level,
                          struct level_result best, FILE *out, struct problem *problem)
{
    struct journal ghost;
    bool good = ghost_file_read(profile, level, &ghost, problem);
    if (good)
        fprintf(
            out,
            "level %d, skill %d: %d ticks, score %d, %d/%d kills, %d/%d secrets, ghost %016llx\n",
            level.number, level.skill, best.ticks, best.score, best.kills, best.kill_total,
            best.secrets, best.secret_total, (unsigned long long)ghost.mark.hash);
    journal_free(&ghost);
    return good;
}

static bool describe_records(const struct profile *profile, FILE *out, struct problem *problem)
{
    struct bests bests;
    bool good = records_read(profile, &bests, problem);
    fprintf(out, "levels reached %#x, %d bytes damaged\n", bests.reached, bests.damaged);
    for (struct level_choice level = {.number = 1}; level.number <= CAMPAIGN_LEVELS; level.number++)
        for (level.skill = 0; level.skill < SKILL_COUNT; level.skill++)
            if (good && bests_of(&bests, level).ticks)
                good = describe_best(profile, level, bests_of(&bests, level), out, problem);
    return good;
}

static void describe_ban(const struct guest_origin *origin, struct span note, void *out)
{
    fprintf(out, "banned %s: %.*s\n", origin->text, note.length, note.start);
}

bool describe_account(const char *path, FILE *out, struct problem *problem)
{
    setenv("HOME", path, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    struct profile profile = {.saves_path = file_home_path(HOME_DATA, "runs")};
    struct career career = career_read(&profile);
    struct match_wish party = {.plan.mode = MODE_COOP};
    fprintf(out, "%d kills, %d wins, a party on level %d\n", career.kills, career.wins,
            match_saved_level(&party, &profile));
    struct motd motd = {""};
    bool good = describe_records(&profile, out, problem) &&
                bans_visit(describe_ban, out, problem) && motd_read(&motd, problem);
    fputs(motd.text, out);
    free(profile.saves_path);
    return good;
}
