#include "screens/parts/save_row.h"

#include <stdio.h>
#include <time.h>

#include "ui/theme.h"

/* Columns from which a row has its skill, and its date. */
enum { MEDIUM = 48, WIDE = 66 };

void save_row_add_heading(struct page *page)
{
    page_add_heading(page, "Run       Level",
                     page->width >= WIDE     ? "Skill  Score  Played      "
                     : page->width >= MEDIUM ? "Skill  Score"
                                             : "Score");
}

static const char *state_of(const struct save *save)
{
    static const char *const faults[] = {[SAVE_DAMAGED] = "damaged",
                                         [SAVE_NEWER] = "newer",
                                         [SAVE_UNREADABLE] = "no access",
                                         [SAVE_OF_A_MATCH] = "a match"};
    if (save->fault)
        return faults[save->fault];
    if (save->awaiting)
        return "to submit";
    if (save->summary.result != RUN_UNFINISHED)
        return save->summary.result == RUN_WON ? "won" : "died";
    return save->in_play ? "open" : "saved";
}

void save_row_add(const struct save *save, int id, struct page *page)
{
    const struct run_summary *summary = &save->summary;
    char label[PAGE_ROW_SIZE], when[32] = "";
    if (save->fault) {
        snprintf(label, sizeof label, "%-9s %s", state_of(save), saves_name(save));
        page_add(page, id, label, NULL)->color = UI_BAD;
        return;
    }
    time_t played = (time_t)save->played;
    struct tm parts;
    if (page->width >= WIDE && localtime_r(&played, &parts))
        strftime(when, sizeof when, "  %b %d %H:%M", &parts);
    snprintf(label, sizeof label, "%-9s %2d %s%s", state_of(save), summary->level,
             summary->plan.course.mode == COURSE_DESCENT ? "The descent" : summary->level_name,
             summary->plan.bot ? " (bot)"
             : summary->ranked ? ""
                               : " (unranked)");
    const char *skill = page->width >= MEDIUM ? skill_names[summary->plan.skill] : "";
    struct page_row *row = page_add(page, id, label, NULL);
    snprintf(row->value, sizeof row->value, "%-*s%5d%s", skill[0] ? 7 : 0, skill, summary->score,
             when);
    row->color = summary->result == RUN_UNFINISHED || save->awaiting ? UI_BRIGHT : UI_QUIET;
}
