#include "cast/plan.h"

#include <string.h>

#include "base/lines.h"
#include "base/util.h"
#include "game/fixed.h"
#include "tty/display.h"
#include "tty/grid.h"
#include "ui/text.h"

enum { SECOND_LIMIT = 100 * 3600, TIME_PARTS = 3 };

/* Seconds, M:SS or H:MM:SS. Nothing at all leaves `*ticks` as it is. */
static bool read_time(struct span rest, int *ticks)
{
    long long seconds = 0, part;
    for (int index = 0; rest.length > 0; index++) {
        struct span digits = span_take_until(&rest, ':');
        if (index == TIME_PARTS || (rest.start && rest.length == 0) ||
            !span_to_integer(digits, 0, index ? 59 : SECOND_LIMIT, &part) ||
            (seconds = 60 * seconds + part) > SECOND_LIMIT)
            return false;
        *ticks = (int)seconds * TICKS_PER_SECOND;
    }
    return true;
}

static bool read_span(struct cast_plan *plan, const char *text, struct problem *problem)
{
    const char *dash = strchr(text, '-');
    if (!dash || !read_time((struct span){text, (int)(dash - text)}, &plan->from) ||
        !read_time(span_of(dash + 1), &plan->to))
        return problem_set(problem, "--span must be like 10-25, 1:30-2:00 or 90-, not '%s'", text);
    return plan->to == CAST_TO_THE_END || plan->to > plan->from ||
           problem_set(problem, "--span %s must end later than it begins", text);
}

static bool read_size(struct cast_plan *plan, const char *text, struct problem *problem)
{
    int length = (int)strcspn(text, "xX");
    long long columns, rows;
    if (!text[length] ||
        !span_to_integer((struct span){text, length}, LEAST_COLUMNS, GRID_COLUMN_LIMIT, &columns) ||
        !span_to_integer(span_of(text + length + 1), LEAST_ROWS, GRID_ROW_LIMIT, &rows))
        return problem_set(problem, "--size must be from %dx%d to %dx%d, not '%s'", LEAST_COLUMNS,
                           LEAST_ROWS, GRID_COLUMN_LIMIT, GRID_ROW_LIMIT, text);
    plan->columns = (int)columns;
    plan->rows = (int)rows;
    return true;
}

bool cast_plan_read(struct cast_plan *plan, const char *span, const char *size,
                    struct problem *problem)
{
    plan->from = 0;
    plan->to = CAST_TO_THE_END;
    return read_span(plan, span ? span : "-", problem) &&
           read_size(plan, size ? size : "80x24", problem);
}

bool cast_plan_check(const struct cast_plan *plan, int length, struct problem *problem)
{
    if (plan->from > length)
        return problem_set(problem, "--span begins at %s, but the replay ends at %s",
                           text_duration(plan->from).text, text_duration(length).text);
    int ticks = (plan->to == CAST_TO_THE_END ? length : int_min(plan->to, length)) - plan->from;
    return ticks <= CAST_MINUTE_LIMIT * 60 * TICKS_PER_SECOND ||
           problem_set(problem, "a cast is at most %d minutes, not %s; choose a part with --span",
                       CAST_MINUTE_LIMIT, text_duration(ticks).text);
}
