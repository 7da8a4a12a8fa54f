/* cmocka fixtures that give each test a new `home`. */
#pragma once

#include "support/home.h"

static struct home *home;

static inline int home_set_up(void **state)
{
    (void)state;
    home = home_new();
    return 0;
}

static inline int home_tear_down(void **state)
{
    (void)state;
    home_free(home);
    return 0;
}
