#include "content/level/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool is_before(struct text_place a, struct text_place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

static bool is_listed(const struct level_report *report, struct text_place place, const char *cause)
{
    for (int index = 0; index < report->listed; index++) {
        const struct level_fault *fault = &report->faults[index];
        if (fault->place.line == place.line && fault->place.column == place.column &&
            strcmp(fault->cause, cause) == 0)
            return true;
    }
    return false;
}

void level_report_add(struct level_report *report, struct text_place place, const char *cause)
{
    if (is_listed(report, place, cause))
        return;
    report->count++;
    if (report->listed == REPORT_FAULT_LIMIT)
        return;
    if (!report->faults)
        report->faults = memory_new(REPORT_FAULT_LIMIT, sizeof *report->faults);
    int index = report->listed++;
    for (; index > 0 && is_before(place, report->faults[index - 1].place); index--)
        report->faults[index] = report->faults[index - 1];
    report->first_found += report->listed > 1 && index <= report->first_found;
    report->faults[index] = (struct level_fault){place, memory_format("%s", cause)};
}

void level_report_free(struct level_report *report)
{
    for (int index = 0; index < report->listed; index++)
        free(report->faults[index].cause);
    free(report->faults);
    *report = (struct level_report){0};
}
