/* What loading all the built-in art adds to start-up. */
#include <stdio.h>

#include "base/clock.h"
#include "content/art/art.h"

enum { ROUNDS = 200 };

int main(void)
{
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    microseconds first = 0, best = NEVER;
    for (int round = 0; round < ROUNDS; round++) {
        microseconds start = clock_now();
        struct art *art = art_load(assets, &problem);
        microseconds taken = clock_now() - start;
        if (!art) {
            fprintf(stderr, "%s\n", problem.text);
            return 1;
        }
        if (round == 0)
            first = taken;
        best = taken < best ? taken : best;
        art_free(art);
    }
    assets_close(assets);
    printf("loading the art: %.2f ms the first time, %.2f ms at best\n",
           (double)first / MILLISECOND, (double)best / MILLISECOND);
    return 0;
}
