/* cmocka, after the headers that it expects. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>

#include <cmocka.h>

/* Wait for something that can be seen, or move a simulated clock: see rig.h. */
#pragma GCC poison sleep usleep nanosleep clock_nanosleep
