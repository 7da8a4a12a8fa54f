/* The names of an action's keys, for a dialog. */
#pragma once

#include "input/bindings.h"
#include "ui/page.h"

void key_list_spell(const struct bindings *bindings, enum action action,
                    char out[PAGE_ROW_SIZE / 2]);
