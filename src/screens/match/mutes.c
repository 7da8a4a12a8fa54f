#include "screens/match/mutes.h"

#include <string.h>

#include "base/util.h"

static int find(const struct mutes *mutes, uint64_t tag)
{
    int index = 0;
    while (index < mutes->count && mutes->tags[index] != tag)
        index++;
    return index;
}

bool mutes_have(const struct mutes *mutes, uint64_t tag)
{
    return find(mutes, tag) < mutes->count;
}

void mutes_toggle(struct mutes *mutes, uint64_t tag)
{
    uint64_t *found = &mutes->tags[find(mutes, tag)];
    if (mutes_have(mutes, tag)) {
        memmove(found, found + 1, (size_t)(mutes->tags + --mutes->count - found) * sizeof tag);
        return;
    }
    memmove(mutes->tags + 1, mutes->tags, (MUTES_LIMIT - 1) * sizeof tag);
    mutes->tags[0] = tag;
    mutes->count = int_min(mutes->count + 1, MUTES_LIMIT);
}
