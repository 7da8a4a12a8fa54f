/* The blocks that divide a cell, and look-alikes for the characters that a glyph set lacks. */
#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#include "base/util.h"
#include "tty/cells_converter.h"

enum { ASCII_END = 0x80, BOXES_START = 0x2500, BOXES_END = BLOCKS_START };

static const struct stand_in {
    const uint_least32_t *codes;
    uint_least32_t shades; /* on the console; 0 if it has them all */
    char ascii;
} stand_ins[] = {
    {U"█", 0, '#'},         {U"▒", 0, ':'},         {U"░", 0, '.'},         {U"▓", U'▒', '%'},
    {U"▀▔", '"', '"'},      {U"▄▁▂▃", '_', '_'},    {U"▌▐▍▎▏", U'│', '|'},  {U"▅▆▇▉▊▋", U'█', '#'},
    {U"─", 0, '-'},         {U"━╌╴╶", U'─', '-'},   {U"│", 0, '|'},         {U"┃╎╵╷", U'│', '|'},
    {U"═", U'─', '='},      {U"║", U'│', '|'},      {U"╭┏╔", U'┌', '+'},    {U"╮┓╗", U'┐', '+'},
    {U"╰┗╚", U'└', '+'},    {U"╯┛╝", U'┘', '+'},    {U"┌┐└┘├┤┬┴┼", 0, '+'}, {U"↑▲△▴", '^', '^'},
    {U"↓▼▽▾", 'v', 'v'},    {U"←◀◄◁◂‹«", '<', '<'}, {U"→▶►▷▸›»", '>', '>'}, {U"↗↙╱◤◢", '/', '/'},
    {U"↖↘╲◥◣", '\\', '\\'}, {U"·", 0, '.'},         {U"…∙", '.', '.'},      {U"×", 0, 'x'},
    {U"╳✕✗", 'x', 'x'},     {U"●○◯◎°", 'o', 'o'},   {U"•◆◇★☆✓", '*', '*'},  {U"♥", '+', '+'},
    {U"■□▪▮", '#', '#'},    {U"–—−", '-', '-'},     {U"‘’", '\'', '\''},    {U"“”", '"', '"'},
    {U"↵⏎", '<', '<'},
};

static const struct stand_in *stand_in_for(uint32_t code)
{
    for (int i = 0; i < COUNT(stand_ins); i++)
        for (const uint_least32_t *each = stand_ins[i].codes; *each; each++)
            if (*each == code)
                return &stand_ins[i];
    return NULL;
}

static uint32_t glyph_in_set(uint32_t code, enum glyphs glyphs)
{
    if (code < ASCII_END || glyphs <= GLYPHS_BLOCKS)
        return code;
    const struct stand_in *stand_in = stand_in_for(code);
    if (stand_in && glyphs == GLYPHS_ASCII)
        return (uint32_t)stand_in->ascii;
    if (stand_in)
        return stand_in->shades ? stand_in->shades : code;
    if (code >= BOXES_START && code < BLOCKS_END)
        return code < BOXES_END ? '+' : '#';
    return glyphs == GLYPHS_ASCII ? '?' : code;
}

uint32_t glyph_of_mask(unsigned mask, int pixel_count)
{
    enum { FIRST_SEXTANT = 0x1FB00, LEFT_HALF = 0x15, RIGHT_HALF = 0x2A };
    assert(mask > 0 && mask < (1U << pixel_count) - 1);
    if (pixel_count == 2)
        return U" ▀▄"[mask];
    if (pixel_count == 4)
        return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟"[mask];
    /* Unicode had these two already, and leaves them out of its run of sextants. */
    if (mask == LEFT_HALF || mask == RIGHT_HALF)
        return mask == LEFT_HALF ? U'▌' : U'▐';
    return FIRST_SEXTANT + mask - 1 - (mask > LEFT_HALF) - (mask > RIGHT_HALF);
}

struct cell glyph_cell(const struct letter *letter, enum glyphs glyphs)
{
    if (glyphs != GLYPHS_ASCII)
        return (struct cell){.glyph = glyph_in_set(letter->code, glyphs),
                             .mark = letter->mark & CELL_MARK_MASK};
    /* The stand-in for a wide character is narrow, so its other half needs one too. */
    return (struct cell){
        .glyph = letter->code == LETTER_CONTINUED ? '?' : glyph_in_set(letter->code, glyphs)};
}
