/* What the results of a level say of the player's records, and of their race. */
#pragma once

#include "records/records.h"
#include "screens/screen.h"

/* For a screen whose state is a struct level_news. It stores them, and opens as results do. */
void news_open(struct screen *screen, struct services *services, const struct route *route);

void news_add(const struct screen *screen, const struct services *services, struct page *page);
