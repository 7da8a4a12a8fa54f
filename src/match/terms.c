#include "match/terms.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

#include "journal/journal.h"
#include "journal/writer.h"

/* The match process has a working directory of its own. */
static bool resolve(const char *path, char out[PATH_MAX], struct problem *problem)
{
    return !path || realpath(path, out) ||
           problem_set(problem, "cannot read %s: %s", path, strerror(errno));
}

bool terms_make(struct match_terms *terms, struct run_plan plan, int bots, const char *data,
                struct problem *problem)
{
    *terms = (struct match_terms){
        .plan = {.course = plan.course, .skill = plan.skill, .mode = plan.mode}, .bots = bots};
    terms->plan.course.path = NULL;
    return resolve(plan.course.mode == COURSE_FILE ? plan.course.path : NULL, terms->path,
                   problem) &&
           resolve(data, terms->data, problem);
}

/* A party goes on at any time, and a deathmatch only for as long as a place is kept. */
static bool can_go_on(const struct match_terms *terms, const struct header *header,
                      const struct mark *mark)
{
    return mark->result != RUN_WON && header->plan.mode == terms->plan.mode &&
           header->plan.course.mode == terms->plan.course.mode &&
           strcmp(header->path, terms->path) == 0 &&
           (terms->plan.mode == MODE_COOP || llabs(time(NULL) - mark->time) <= PLACE_KEPT_SECONDS);
}

int terms_saved_level(const struct match_terms *terms)
{
    struct header header;
    struct mark mark;
    struct problem ignored;
    char *path = archive_path(terms->journal);
    bool found = path && journal_peek(path, &header, &mark, &ignored) &&
                 can_go_on(terms, &header, &mark) && !writer_holds(path);
    free(path);
    return found ? mark.level : 0;
}

void terms_code(struct codec *codec, struct match_terms *terms)
{
    struct run_plan *plan = &terms->plan;
    plan->mode = codec_int(codec, plan->mode, 1, MODE_COUNT - 1);
    plan->skill = codec_int(codec, plan->skill, 1, SKILL_COUNT - 1);
    format_code_course(codec, &plan->course);
    terms->bots = codec_int(codec, terms->bots + 1, 1, WORLD_PLAYER_LIMIT + 1) - 1;
    codec_string(codec, terms->path, sizeof terms->path);
    codec_string(codec, terms->data, sizeof terms->data);
    codec_string(codec, terms->word, sizeof terms->word);
    codec_string(codec, terms->journal, sizeof terms->journal);
    codec->bad |= !format_plan_is_sound(plan);
}
