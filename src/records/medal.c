#include "records/medal.h"

#include "game/world.h"

const char *const medal_names[MEDAL_COUNT] = {"", "bronze", "silver", "gold"};

/* bench/medals shows that each can be won on a keyboard. Hard has more enemies in the way. */
int medal_ticks(enum medal medal, int par_seconds, enum skill skill)
{
    static const int percent_of_par[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = 200, [MEDAL_SILVER] = 140, [MEDAL_GOLD] = 100};
    int percent = percent_of_par[medal] + (skill == SKILL_HARD ? 30 : 0);
    return par_seconds * percent / 100 * TICKS_PER_SECOND;
}

enum medal medal_for(int ticks, int par_seconds, enum skill skill)
{
    enum medal medal = MEDAL_NONE;
    while (ticks > 0 && medal < MEDAL_GOLD && ticks <= medal_ticks(medal + 1, par_seconds, skill))
        medal++;
    return medal;
}
