#include "session/resume.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "session/playback.h"
#include "session/run_state.h"

struct resumption {
    char *path;
    struct run *run;
    struct journal journal;
    struct playback playback;
    bool ended;
};

/* Only the last level is played again, so the time does not grow with the run. */
static bool start_last_level(struct resumption *resumption, struct problem *problem)
{
    if (!playback_start(&resumption->playback, resumption->journal.segment_count - 1, problem))
        return false;
    playback_aim(&resumption->playback, PLAYBACK_END, NEVER);
    return true;
}

struct resumption *resumption_begin(const char *path, struct assets *assets,
                                    struct problem *problem)
{
    struct resumption *resumption = memory_new(1, sizeof *resumption);
    resumption->path = memory_format("%s", path);
    resumption->run = run_new(assets);
    resumption->playback = (struct playback){.journal = &resumption->journal,
                                             .simulation = &resumption->run->simulation};
    if (journal_read(path, &resumption->journal, problem) && start_last_level(resumption, problem))
        return resumption;
    resumption_end(resumption);
    return NULL;
}

static bool has_grown(const struct resumption *resumption)
{
    struct stat file;
    return stat(resumption->path, &file) == 0 &&
           (size_t)file.st_size > resumption->journal.text.size;
}

/* A game that is still alive has played on during the work, and none of that may be lost. */
static bool read_on(struct resumption *resumption, struct problem *problem)
{
    struct journal old = resumption->journal, *journal = &resumption->journal;
    bool good = journal_read(resumption->path, journal, problem);
    if (good &&
        (journal->whole < old.whole || memcmp(journal->text.bytes, old.text.bytes, old.whole) != 0))
        good = problem_set(problem, "the journal was replaced while it was being read");
    resumption->playback.commands = (struct codec){0};
    journal_free(&old);
    return good;
}

enum replay_step resumption_work(struct resumption *resumption, microseconds slice,
                                 struct problem *problem)
{
    struct run *run = resumption->run;
    enum replay_step step = playback_work(&resumption->playback, slice, problem);
    if (step != REPLAY_ENDED)
        return step;
    run_keep_tuning(run, resumption->journal.tuning);
    if (run->simulation.checkpoint.text.bytes != run->level_text.bytes)
        run_keep_level(run);
    if (has_grown(resumption))
        return read_on(resumption, problem) ? REPLAY_MOVED : REPLAY_BROKEN;
    resumption->ended =
        recorder_reopen(&run->recorder, resumption->path, &resumption->journal, problem);
    return resumption->ended ? REPLAY_ENDED : REPLAY_BROKEN;
}

int resumption_percent(const struct resumption *resumption)
{
    return playback_percent(&resumption->playback);
}

struct run *resumption_end(struct resumption *resumption)
{
    struct run *run = resumption->ended ? resumption->run : NULL;
    if (!run)
        run_close(resumption->run);
    else if (resumption->journal.pack.bytes)
        run->pack = source_copy(resumption->journal.pack);
    journal_free(&resumption->journal);
    free(resumption->path);
    free(resumption);
    return run;
}

struct run *run_resume(const char *path, struct assets *assets, struct problem *problem)
{
    struct resumption *resumption = resumption_begin(path, assets, problem);
    if (!resumption)
        return NULL;
    while (resumption_work(resumption, NEVER, problem) == REPLAY_MOVED)
        continue;
    return resumption_end(resumption);
}
