/* What the shop says of its wares. */
#pragma once

#include "game/descent/shop.h"
#include "ui/text.h"

/* `ware` is a perk or FIRST_AID. With the rank, if it is above the first: "Leech 2". */
struct phrase perk_text_name(int ware, int rank);

/* In a few words. */
const char *perk_text_summary(int ware);

/* In a sentence or two, with the tuning's numbers at that rank. */
void perk_text_detail(const struct tuning *tuning, int ware, int rank, char out[TEXT_SIZE]);
