#include "screens/records/figures.h"

#include <stdlib.h>

#include "game/world.h"
#include "ui/theme.h"

struct phrase figures_time(int ticks)
{
    return text_phrase("%s.%02d", text_duration(ticks).text,
                       (ticks % TICKS_PER_SECOND * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
}

struct phrase figures_gap(int ticks_behind, int decimals)
{
    if (ticks_behind == 0)
        return text_phrase("neck and neck");
    return text_phrase("%.*f s %s", decimals, (double)abs(ticks_behind) / TICKS_PER_SECOND,
                       ticks_behind > 0 ? "behind" : "ahead");
}

ink figures_gap_color(int ticks_behind)
{
    return ticks_behind > 0 ? UI_BAD : ticks_behind < 0 ? UI_GOOD : UI_TEXT;
}

ink figures_medal_color(enum medal medal)
{
    static const ink colors[MEDAL_COUNT] = {UI_TEXT, INK(RAMP_ORANGE, 22), UI_BRIGHT, UI_GOLD};
    return colors[medal];
}
