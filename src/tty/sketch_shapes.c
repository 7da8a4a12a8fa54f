#include "tty/sketch_shapes.h"

#include "base/util.h"

/* A letter may stand for several shapes. Of two that are equally near, the earlier wins. */
struct letter_shape {
    char letter;
    char rows[SHAPE_DOWN * (SHAPE_ACROSS + 1)];
};

static const struct letter_shape lines[] = {
    {'"', "## .. .. .."},  {'-', ".. ## .. .."},  {'-', ".. .. ## .."},  {'_', ".. .. .. ##"},
    {'|', "#. #. #. #."},  {'|', ".# .# .# .#"},  {'|', "## ## ## ##"},  {'`', "#. .# .. .."},
    {'\'', ".# #. .. .."}, {'-', ".. #. .# .."},  {'-', ".. .# #. .."},  {'.', ".. .. #. .#"},
    {'.', ".. .. .# #."},  {'\\', "#. #. .# .#"}, {'/', ".# .# #. #."},  {'\\', "#. .# .# .."},
    {'/', ".# #. #. .."},  {'\\', ".. #. #. .#"}, {'/', ".. .# .# #."},  {'`', ".# .. .. .."},
    {'\'', "#. .. .. .."}, {'.', ".. .. .. #."},  {'.', ".. .. .. .#"},  {'.', ".. .. ## #."},
    {'.', ".. .. ## .#"},  {'+', ".. ## #. #."},  {'+', ".. ## .# .#"},  {'+', "#. #. ## .."},
    {'+', ".# .# ## .."},  {'\'', "#. ## .. .."}, {'\'', ".# ## .. .."}, {'|', "## #. #. #."},
    {'|', "## .# .# .#"},  {'|', "#. #. #. ##"},  {'|', ".# .# .# ##"},  {'=', ".. ## ## .."},
};

static const struct letter_shape solids[] = {
    {SHAPE_FULL, "## ## ## ##"}, {SHAPE_FULL, ".. ## ## ##"}, {SHAPE_FULL, "## ## ## .."},
    {'"', "## ## .. .."},        {'"', "## .. .. .."},        {'o', ".. .. ## ##"},
    {'_', ".. .. .. ##"},        {'=', ".. ## ## .."},        {'-', ".. ## .. .."},
    {'-', ".. .. ## .."},        {'[', "#. #. #. #."},        {']', ".# .# .# .#"},
    {'\'', "#. #. .. .."},       {'`', ".# .# .. .."},        {',', ".. .. .# .#"},
    {'.', ".. .. #. #."},        {'/', ".# .# #. #."},        {'\\', "#. #. .# .#"},
    {'\'', "#. .. .. .."},       {'`', ".# .. .. .."},        {'.', ".. .. .. #."},
    {'.', ".. .. .. .#"},
};

static unsigned shape_of(const struct letter_shape *letter)
{
    unsigned shape = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        shape |= (unsigned)(letter->rows[i + i / SHAPE_ACROSS] == '#') << i;
    return shape;
}

/* How far the pixels of `from` are, in all, from the nearest of `to`. */
static int stray(unsigned from, unsigned to)
{
    int sum = 0;
    for (; from & ~to; to |= (to & SHAPE_LEFT) << 1 | (to & SHAPE_RIGHT) >> 1 | to << 2 | to >> 2)
        sum += __builtin_popcount(from & ~to);
    return sum;
}

static void table_fill(char *table, const struct letter_shape *letters, int count)
{
    int least[SHAPE_COUNT];
    table[0] = ' ';
    for (int i = 0; i < count; i++) {
        unsigned own = shape_of(&letters[i]);
        for (unsigned shape = 1; shape < SHAPE_COUNT; shape++) {
            int distance = stray(shape, own) + stray(own, shape);
            if (i == 0 || distance < least[shape]) {
                least[shape] = distance;
                table[shape] = letters[i].letter;
            }
        }
    }
}

void shape_letters_fill(struct shape_letters *letters)
{
    table_fill(letters->lines, lines, COUNT(lines));
    table_fill(letters->solids, solids, COUNT(solids));
}
