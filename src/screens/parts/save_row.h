/* A saved run, as a row of a dialog. */
#pragma once

#include "journal/saves.h"
#include "ui/page.h"

void save_row_add_heading(struct page *page);
void save_row_add(const struct save *save, int id, struct page *page);
