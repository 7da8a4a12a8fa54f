#include "content/level/draft.h"

#include <stdarg.h>
#include <string.h>

#include "base/utf8.h"
#include "base/util.h"

enum { QUOTED_BYTES = 40 };

const char *const trait_names[TRAIT_COUNT] = {"wall", "door", "floor", "ceiling", "light"};

bool draft_fault(struct draft *draft, struct place place, const char *format, ...)
{
    draft->fault_count++;
    if (!draft->report && draft->fault_count > 1)
        return false;

    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    struct problem fault;
    problem_at(&fault, draft->source.name, place.line, place.column, "%s", cause);
    if (draft->report)
        fprintf(draft->report, "%s\n", fault.text);
    if (draft->first && draft->fault_count == 1)
        *draft->first = fault;
    return false;
}

bool draft_reject(struct draft *draft, struct span word, const char *complaint)
{
    /* The word is going to a terminal, so nothing in it may be a control. */
    char quoted[QUOTED_BYTES + 1] = {0};
    for (int i = 0; i < int_min(word.length, QUOTED_BYTES); i++)
        quoted[i] = (char)(word.start[i] >= ' ' && word.start[i] <= '~' ? word.start[i] : '?');
    return draft_fault(draft, draft_word_place(draft, word), "'%s' %s", quoted, complaint);
}

struct place draft_word_place(const struct draft *draft, struct span word)
{
    return (struct place){draft->line_number, (int)(word.start - draft->line_start) + 1};
}

struct place draft_tile_place(const struct draft *draft, int x, int y)
{
    struct place row = draft->rows[y].place;
    return (struct place){row.line, row.column + x};
}

uint8_t draft_surface(struct draft *draft, struct span name, struct place place)
{
    struct level *level = draft->level;
    for (int i = 0; i < level->surface_count; i++)
        if (span_is(name, level->surfaces[i]))
            return (uint8_t)i;
    if (level->surface_count == LEVEL_SURFACE_LIMIT) {
        draft_fault(draft, place, "a level can use at most %d textures", LEVEL_SURFACE_LIMIT);
        return 0;
    }
    char *copy = level->surfaces[level->surface_count];
    for (int i = 0; i < int_min(name.length, LEVEL_NAME_SIZE - 1); i++) {
        char letter = name.start[i];
        copy[i] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    draft->surface_places[level->surface_count] = place;
    return (uint8_t)level->surface_count++;
}

void draft_copy_text(struct draft *draft, struct span text, char *out, int size)
{
    if (text.length >= size) {
        draft_fault(draft, draft_word_place(draft, text), "this text has %d bytes; the limit is %d",
                    text.length, size - 1);
        return;
    }
    for (int i = 0; i < text.length; i++)
        out[i] = (char)(text.start[i] == '\t' ? ' ' : text.start[i]);
    out[text.length] = '\0';
    for (const char *next = out; next < out + text.length;) {
        struct span rest = {text.start + (next - out), 0};
        uint32_t code = utf8_next(&next);
        if (code == 0 || code == UTF8_INVALID || utf8_code_width(code) < 0) {
            draft_fault(draft, draft_word_place(draft, rest),
                        "this character is not printable UTF-8");
            return;
        }
    }
}
