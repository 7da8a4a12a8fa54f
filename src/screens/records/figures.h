/* Times, gaps and medals in words and colours. */
#pragma once

#include "records/medal.h"
#include "ui/text.h"

/* To the hundredth of a second, which tells any two ticks apart. */
struct phrase figures_time(int ticks);

/* "1.25 s behind", with one decimal or two. */
struct phrase figures_gap(int ticks_behind, int decimals);
ink figures_gap_color(int ticks_behind);

ink figures_medal_color(enum medal medal);
