#include "workshop/draft.h"

void draft_free(struct draft *draft)
{
    edited_file_free(&draft->file);
    level_report_free(&draft->report);
}

bool draft_check(struct draft *draft, const struct art *art)
{
    const struct edited_file *file = &draft->file;
    level_report_free(&draft->report);
    if (file->text.bytes)
        level_examine(source_of_text(file->path, file->text), art, &draft->latest, &draft->report);
    else
        level_report_add(&draft->report, (struct text_place){0}, file->failure.text);
    draft->read_at = time(NULL);
    draft->is_behind = true;
    draft->has_been_good |= draft->report.count == 0;
    return (draft->report.count == 0 || !draft->has_been_good) && draft_show_latest(draft);
}

bool draft_show_latest(struct draft *draft)
{
    if (!draft->report.safe)
        return false;
    draft->shown = draft->latest;
    draft->layout = draft->report.layout;
    draft->has_shown = true;
    draft->is_behind = false;
    return true;
}

bool draft_tile_at(const struct draft *draft, struct text_place place, struct point *middle)
{
    for (int y = 0; y < draft->shown.height; y++)
        if (draft->layout.rows[y].line == place.line) {
            *middle = point_of_tile(place.column - draft->layout.rows[y].column, y);
            return true;
        }
    return false;
}
