/* The sections and keys of tuning.ini: where each goes, its unit, and what is safe. */
#pragma once

#include "base/schema.h"

extern const struct config_schema tuning_schema;
