#include "screens/match/attendance.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "match/career.h"

void attendance_read(struct lobby_list *list, struct screen *screen)
{
    lobby_read(list);
    screen->wake_at = clock_now() + SECOND;
}

struct phrase attendance_of(const struct lobby_list *list, struct match_wish wish,
                            const struct profile *profile)
{
    struct phrase phrase = {""};
    int people = 0;
    for (const struct lobby_entry *entry = list->entries; entry < list->entries + list->count;
         entry++) {
        if (!match_suits(&wish, entry))
            continue;
        struct career career = career_read(profile);
        if (roster_has_person(&entry->roster, career_tag(career.secret)))
            return text_words("rejoin");
        people += entry->people;
    }
    if (people > 0)
        phrase = text_phrase("%d playing", people);
    return phrase;
}

static bool append(char out[PAGE_ROW_SIZE], const char *name, int columns)
{
    size_t used = strlen(out);
    if (used > 0 && (utf8_width(out) + utf8_width(name) + 2 > columns ||
                     used + strlen(name) + sizeof ",  and 999 more" > PAGE_ROW_SIZE))
        return false;
    snprintf(out + used, PAGE_ROW_SIZE - used, "%s%s", used ? ", " : "", name);
    return true;
}

/* Returns how many were left out. */
static int list_names(const struct lobby_entry *entries, int count, int columns,
                      char out[PAGE_ROW_SIZE])
{
    int others = 0;
    *out = '\0';
    for (int index = 0; index < count * WORLD_PLAYER_LIMIT; index++) {
        const struct occupant *occupant =
            &entries[index / WORLD_PLAYER_LIMIT].roster.seats[index % WORLD_PLAYER_LIMIT];
        others += occupant->kind == OCCUPANT_PERSON && !append(out, occupant->name, columns);
    }
    return others;
}

void attendance_spell(const struct lobby_entry *entries, int count, int columns,
                      char out[PAGE_ROW_SIZE])
{
    if (list_names(entries, count, columns, out) == 0)
        return;
    int others = list_names(entries, count, columns - (int)strlen(" and 99 more"), out);
    snprintf(out + strlen(out), PAGE_ROW_SIZE - strlen(out), " and %d more", others);
}
