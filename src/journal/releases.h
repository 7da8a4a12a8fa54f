/* The built-in data of each release. A run on any of them is ranked, whatever data/ holds now. */
#pragma once

#include "content/assets.h"

/* Whether a release with these rules had this tuning. */
bool releases_had_tuning(int rules, struct source tuning);

/* And with it, this text as campaign level `number`. */
bool releases_had_level(int rules, struct source tuning, int number, struct source level);
