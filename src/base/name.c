#include "base/name.h"

#include <string.h>

#include "base/utf8.h"
#include "base/util.h"

struct code_range {
    uint32_t first, last;
};

/* Unicode's default ignorable characters, its other spaces, blank symbols, and private use. */
static const struct code_range unseen[] = {
    {0xA0, 0xA0},        {0xAD, 0xAD},       {0x34F, 0x34F},     {0x115F, 0x1160},
    {0x1680, 0x1680},    {0x17B4, 0x17B5},   {0x180B, 0x180F},   {0x2000, 0x200F},
    {0x202F, 0x202F},    {0x205F, 0x206F},   {0x2800, 0x2800},   {0x3000, 0x3000},
    {0x303F, 0x303F},    {0x3164, 0x3164},   {0xE000, 0xF8FF},   {0xFE00, 0xFE0F},
    {0xFEFF, 0xFEFF},    {0xFFA0, 0xFFA0},   {0xFFF0, 0xFFFC},   {0x13430, 0x13442},
    {0x16FE4, 0x16FE4},  {0x1BCA0, 0x1BCA3}, {0x1D159, 0x1D159}, {0x1D173, 0x1D17A},
    {0xE0000, 0x10FFFF},
};

/* Where one of those is a part of spelling: straight after a character of certain scripts. */
static const struct {
    struct code_range code, after;
} spellings[] = {
    {{0x200C, 0x200D}, {0x620, 0xDFF}},     /* joiners, from Arabic to Sinhala */
    {{0x180B, 0x180F}, {0x1820, 0x18AA}},   /* Mongolian letters' forms */
    {{0x3000, 0x3000}, {0x3005, 0x30FF}},   /* the space in a Japanese name, after kana */
    {{0x3000, 0x3000}, {0x3400, 0xD7A3}},   /* or after Han or Hangul */
    {{0xE0100, 0xE01EF}, {0x3400, 0x9FFF}}, /* a Han character's variants */
    {{0xFE0E, 0xFE0F}, {0x2100, 0x27BF}},   /* the rest make up emoji */
    {{0xFE0E, 0xFE0F}, {0x2B00, 0x2B55}},   {{0xFE0E, 0xFE0F}, {0x1F000, 0x1FAFF}},
    {{0x200D, 0x200D}, {0x1F000, 0x1FAFF}}, {{0x200D, 0x200D}, {0xFE0F, 0xFE0F}},
};

/* What could be taken for each character of the bot's mark. */
static const char *const bot_mark[] = {
    "([{<﹙﹛﹝⁽₍❨❪❬❮❰❲❴⟮⟨⟦⟬⦅⦗〈〈《【〔〖‹«﴾｟⸨",
    "bB6ЬьВвБбЪъƄƅΒβßʙᏏᏴᑲᖯᗷɓƀḃḅḇḂḄḆᵇᴮℬⓑⒷꓐ",
    "oO0ОоΟοσՕօסه०০௦๐໐ဝ〇○◯°ºᴏᵒᴼₒℴⓞⓄⲞⲟꓳòóôõöøōŏőơọȯÒÓÔÕÖØŌŎŐƠỌȮӧӦόΌ",
    "tT7+ТтΤτᴛᵗᵀₜᎢ†ţťŧțṫṭṯƫƭʈŢŤŦȚṪṬṮⓣⓉⲦꓔ",
    ")]}>﹚﹜﹞⁾₎❩❫❭❯❱❳❵⟯⟩⟧⟭⦆⦘〉〉》】〕〗›»﴿｠⸩",
};

static bool within(uint32_t code, struct code_range range)
{
    return code >= range.first && code <= range.last;
}

static bool is_unseen(uint32_t code)
{
    for (int i = 0; i < COUNT(unseen); i++)
        if (within(code, unseen[i]))
            return true;
    return false;
}

bool name_hides(uint32_t code, uint32_t before)
{
    for (int i = 0; i < COUNT(spellings); i++)
        if (within(code, spellings[i].code) && within(before, spellings[i].after))
            return false;
    return is_unseen(code) || (before == ' ' && utf8_code_width(code) == 0);
}

/* The full-width and mathematical alphabets, as ASCII. */
static uint32_t plain_letter(uint32_t code)
{
    if (within(code, (struct code_range){0xFF01, 0xFF5E}))
        return code - 0xFF01 + '!';
    if (within(code, (struct code_range){0x1D400, 0x1D6A3}))
        return (code - 0x1D400) % 26 + 'a';
    return code;
}

static bool is_among(uint32_t code, const char *characters)
{
    while (*characters)
        if (utf8_next(&characters) == code)
            return true;
    return false;
}

static bool ends_like_a_bot(const char *name)
{
    uint32_t letters[NAME_SIZE];
    int count = 0;
    while (*name) {
        uint32_t code = plain_letter(utf8_next(&name));
        if (utf8_code_width(code) > 0 && !is_unseen(code) && !is_among(code, " .,'`_-·"))
            letters[count++] = code;
    }
    for (int i = COUNT(bot_mark) - 1; i >= 0; i--)
        if (count == 0 || !is_among(letters[--count], bot_mark[i]))
            return false;
    return true;
}

bool name_check(const char *name, struct problem *problem)
{
    if (!name_check_stored(name, problem))
        return false;
    uint32_t before = ' ';
    for (const char *next = name; *next;) {
        uint32_t code = utf8_next(&next);
        if (name_hides(code, before))
            return problem_set(problem, "the name holds U+%04X, which cannot be seen", code);
        before = code;
    }
    return !ends_like_a_bot(name) ||
           problem_set(problem, "the name ends like \"(bot)\", which marks the bot's runs");
}

bool name_check_stored(const char *name, struct problem *problem)
{
    bool visible = false;
    for (const char *next = name; *next;) {
        uint32_t code = utf8_next(&next);
        if (code == UTF8_INVALID)
            return problem_set(problem, "the name is not valid UTF-8");
        int width = utf8_code_width(code);
        if (width < 0)
            return problem_set(problem, "the name holds U+%04X, which cannot be printed", code);
        visible |= width > 0 && code != ' ';
    }
    if (!visible)
        return problem_set(problem, "the name is empty");
    if (strlen(name) >= NAME_SIZE || utf8_width(name) > NAME_COLUMNS)
        return problem_set(problem, "the name is longer than the limit of %d columns",
                           NAME_COLUMNS);
    return true;
}
