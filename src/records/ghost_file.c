#include "records/ghost_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "journal/ranking.h"
#include "session/simulation.h"

char *ghost_file_path(const struct profile *profile, struct level_choice level)
{
    char name[64];
    snprintf(name, sizeof name, GHOST_FOLDER "/%02d-%s.journal", level.number,
             skill_names[level.skill]);
    return profile_path(profile, name);
}

bool ghost_file_exists(const struct profile *profile, struct level_choice level)
{
    char *path = ghost_file_path(profile, level);
    bool exists = access(path, F_OK) == 0;
    free(path);
    return exists;
}

static bool is_one_level(const struct journal *journal, struct level_choice level)
{
    const struct header *header = &journal->header;
    return journal->segment_count == 1 && journal->segments->checkpoint.level == level.number &&
           header->plan.mode == MODE_SOLO && header->plan.skill == level.skill && journal->marked &&
           header->plan.course.first_level + journal->mark.levels_finished > level.number;
}

bool ghost_file_read(const struct profile *profile, struct level_choice level, struct journal *out,
                     struct problem *problem)
{
    char *path = ghost_file_path(profile, level);
    bool sound = journal_read(path, out, problem) && journal_check(out, path, problem) &&
                 (is_one_level(out, level) ||
                  problem_set(problem, "%s does not hold the whole of that level", path));
    free(path);
    return sound;
}

static bool is_held_by_a_faster(const struct profile *profile, struct level_choice level,
                                const struct simulation *simulation)
{
    if (!ghost_file_exists(profile, level))
        return false;
    struct journal held;
    struct problem to_be_replaced;
    bool faster = ghost_file_read(profile, level, &held, &to_be_replaced) &&
                  ranking_same_level(held.segments->checkpoint.text, simulation->checkpoint.text) &&
                  held.ticks - held.segments->checkpoint.ticks <= simulation->world.ticks;
    journal_free(&held);
    return faster;
}

/* It begins as a retry does, from what was carried in, so the marks that follow still hold. */
static struct buffer last_level_of(const struct journal *journal, struct checkpoint checkpoint)
{
    const struct segment *segment = &journal->segments[journal->segment_count - 1];
    struct header header = journal->header;
    struct buffer out = {0};
    header.version = segment->version;
    checkpoint.cause = CAUSE_RETRY;
    format_put_header(&out, header);
    format_put_tuning(&out, segment->tuning);
    format_put_checkpoint(&out, segment->version.format, checkpoint);
    buffer_add(&out, journal->text.bytes + segment->offset, journal->whole - segment->offset);
    return out;
}

bool ghost_file_offer(const struct profile *profile, const struct run *run,
                      const struct journal *journal, struct problem *problem)
{
    const struct simulation *simulation = run_simulation(run);
    struct level_choice level = {simulation->checkpoint.level, simulation->world.skill};
    if (simulation->world.ticks > GHOST_TICK_LIMIT ||
        is_held_by_a_faster(profile, level, simulation))
        return true;
    char *path = ghost_file_path(profile, level);
    struct buffer ghost = last_level_of(journal, simulation->checkpoint);
    bool kept = profile_may_add(profile, path, problem) &&
                file_replace(path, ghost.bytes, ghost.size, problem);
    free(ghost.bytes);
    free(path);
    return kept;
}
