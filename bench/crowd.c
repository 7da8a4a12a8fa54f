#include "crowd.h"

#include <stdio.h>

struct text crowd_level(int count, int side)
{
    struct text text;
    FILE *stream = open_memstream(&text.bytes, &text.size);
    fputs("map:\n", stream);
    for (int y = 0, placed = 0; y < side; y++, fputc('\n', stream))
        for (int x = 0; x < side; x++) {
            char symbol = x % 6 < 2 && y % 6 < 2 ? '#' : '.';
            if (x == 0 || y == 0 || x == side - 1 || y == side - 1)
                symbol = x == 2 ? 'X' : '#';
            else if (x == side / 2 && y == side / 2)
                symbol = '>';
            else if (symbol == '.' && (x + 3 * y) % 7 == 0 && placed < count)
                symbol = "gsdhm"[placed++ % 5];
            fputc(symbol, stream);
        }
    fclose(stream);
    return text;
}
