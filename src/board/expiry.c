#include "board/expiry.h"

#include <stdio.h>

#include "journal/ranking.h"

int64_t expiry_of(const struct entry *entry)
{
    return entry->submitted > INT64_MAX - RANKING_AGE_LIMIT ? INT64_MAX
                                                            : entry->submitted + RANKING_AGE_LIMIT;
}

struct time_left expiry_describe(const struct entry *entry, int64_t now)
{
    struct time_left left = {"<1h"};
    long long hours = (expiry_of(entry) - now) / 3600;
    if (hours >= 48)
        snprintf(left.text, sizeof left.text, "%lldd", (hours + 12) / 24);
    else if (hours >= 1)
        snprintf(left.text, sizeof left.text, "%lldh", hours);
    return left;
}
