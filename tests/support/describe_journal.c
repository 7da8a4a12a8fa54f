#include "session/replay.h"
#include "session/run.h"
#include "support/describe.h"

static void print_summary(FILE *out, const char *when, struct run_summary summary)
{
    fprintf(out, "%-9s tick %5d, level %2d, score %5d, hash %016llx, %s, %s\n", when, summary.ticks,
            summary.level, summary.score, (unsigned long long)summary.hash,
            summary.ranked ? "ranked" : "unranked", summary.level_name);
}

static bool describe_replay(const char *path, FILE *out, enum game_mode *mode,
                            struct problem *problem)
{
    static const int eighths[] = {5, 1, 7, 0, 3};
    struct replay *replay = replay_open(path, problem);
    bool good = replay && replay_verify(replay, problem);
    if (good) {
        print_summary(out, "replayed", replay_summary(replay));
        *mode = replay_summary(replay).plan.mode;
    }
    for (size_t i = 0; good && i < sizeof eighths / sizeof *eighths; i++) {
        good = replay_seek(replay, replay_length(replay) * eighths[i] / 8, problem);
        print_summary(out, "sought", replay_summary(replay));
    }
    if (replay)
        replay_close(replay);
    return good;
}

static bool describe_resume(const char *path, FILE *out, struct problem *problem)
{
    struct assets *assets = assets_open(NULL, problem);
    struct run *run = run_resume(path, assets, problem);
    bool good = run && !run_take_trouble(run, problem);
    if (good) {
        print_summary(out, "resumed", run_summary(run));
        for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
            run_tick(run, (struct command){.forward = 90, .turn = 150, .buttons = BUTTON_FIRE});
        print_summary(out, "played on", run_summary(run));
    }
    run_close(run);
    assets_close(assets);
    return good;
}

bool describe_journal(const char *path, FILE *out, struct problem *problem)
{
    enum game_mode mode = MODE_SOLO;
    return describe_replay(path, out, &mode, problem) &&
           (mode != MODE_SOLO || describe_resume(path, out, problem));
}
