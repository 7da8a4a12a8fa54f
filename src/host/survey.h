/* The one task that looks into every guest's folder. It is done as a guest leaves. */
#pragma once

#include <time.h>

#include "host/guest.h"

enum { SURVEY_INTERVAL_SECONDS = 3600 };

/*
 * Unless one began within the interval: removes the folders that have expired, other than this
 * guest's, and brings the ledger into line with the rest.
 */
void survey_if_due(const struct guest *guest, time_t now);
