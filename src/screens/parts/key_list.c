#include "screens/parts/key_list.h"

#include <string.h>

void key_list_spell(const struct bindings *bindings, enum action action,
                    char out[PAGE_ROW_SIZE / 2])
{
    char *end = stpcpy(out, bindings->keys[action][0] ? "" : "none");
    for (int index = 0; index < KEYS_PER_ACTION && bindings->keys[action][index]; index++) {
        end = stpcpy(end, index ? " " : "");
        key_spell(bindings->keys[action][index], end);
        end += strlen(end);
    }
}
