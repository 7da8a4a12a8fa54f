/* Writes the journal of a ranked run that is not the bot's, as a shared board demands. */
#include <stdio.h>

#include "base/lines.h"
#include "base/status.h"
#include "support/runs.h"

int main(int count, char **words)
{
    long long seed;
    if (count != 3 || !span_to_integer(span_of(words[1]), 0, INT32_MAX, &seed)) {
        fputs("usage: wander SEED JOURNAL\n", stderr);
        return STATUS_USAGE;
    }
    struct run_plan plan = runs_campaign;
    plan.course.seed = (uint64_t)seed;
    runs_finish(plan, words[2]);
    return STATUS_DONE;
}
