#include "content/tuning_reader.h"

#include "content/tuning_table.h"

bool tuning_read(struct source source, struct tuning *out, struct problem *problem)
{
    struct tuning tuning = {0};
    if (!config_read(source.name, lines_start(source.bytes, source.size), &tuning_schema, &tuning,
                     problem))
        return false;
    *out = tuning;
    return true;
}
