/* Tells a built-in bot's run by its commands, whatever its header says. */
#pragma once

#include "journal/journal.h"

/* For a journal that has been verified. */
bool bot_check_played(const struct journal *journal);
