#include "tty/description.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "tty/pen.h"
#include "tty/terminfo.h"

/* Last, because its macros take such common words as `columns`. */
#include <term.h>

/* The layout is that of term(5), whose 16-bit numbers have -1 for an absent capability. */
enum { MAGIC = 0432, ABSENT = -1, FLAGS = 30, NUMBERS = 16, STRINGS = 302, TABLE_SIZE = 2048 };

#define ANSI_JUMP "\033[%i%p1%d;%p2%dH"

struct entry {
    bool flags[FLAGS];
    int numbers[NUMBERS];
    int offsets[STRINGS];
    char table[TABLE_SIZE];
    int table_size;
};

static int place_of(const char *const *names, const char *capability)
{
    int place = 0;
    while (strcmp(names[place], capability) != 0)
        place++;
    return place;
}

static void set_string(struct entry *entry, const char *capability, const char *value)
{
    if (!value || strlen(value) >= (size_t)(TABLE_SIZE - entry->table_size))
        return;
    entry->offsets[place_of(strnames, capability)] = entry->table_size;
    entry->table_size += sprintf(entry->table + entry->table_size, "%s", value) + 1;
}

static void set_style(struct entry *entry, const char *capability)
{
    if (!terminfo_string(capability))
        return;
    char *marked = memory_format("%s%s", terminfo_string(capability), PEN_STYLE_MARK);
    set_string(entry, capability, marked);
    free(marked);
}

static void fill(struct entry *entry, int width, int height)
{
    static const char *const strings[] = {"clear", "cup", "cuf",  "el",
                                          "ech",   "ich", "smam", "rmam"};
    static const char *const flags[] = {"bce", "msgr", "xenl", "xon"};

    for (int i = 0; i < COUNT(strings); i++)
        set_string(entry, strings[i], terminfo_string(strings[i]));
    for (int i = 0; i < COUNT(flags); i++)
        entry->flags[place_of(boolnames, flags[i])] = tigetflag(flags[i]) > 0;
    const char *jump = terminfo_string("cup");
    if (strncmp(jump, ANSI_JUMP, strlen(ANSI_JUMP)) == 0) {
        set_string(entry, "cup", PEN_JUMP_MARK);
        set_string(entry, "cuf", PEN_SKIP_MARK);
    }
    /* Where the cursor waits at the margin, the last cell needs no special care. */
    entry->flags[place_of(boolnames, "am")] = tigetflag("am") > 0 && tigetflag("xenl") <= 0;

    entry->numbers[place_of(numnames, "cols")] = width;
    entry->numbers[place_of(numnames, "lines")] = height;
    entry->numbers[place_of(numnames, "colors")] = PEN_COLORS;
    entry->numbers[place_of(numnames, "pairs")] = INT16_MAX;
    set_string(entry, "scp", PEN_PAIR_MARK);
    set_string(entry, "op", "");
    set_string(entry, "sgr0", PEN_PLAIN_MARK);
    set_style(entry, "bold");
    set_style(entry, "rev");
}

static char *put_byte(char *out, int value)
{
    *out++ = "0123456789abcdef"[value >> 4 & 15];
    *out++ = "0123456789abcdef"[value & 15];
    return out;
}

static char *put_bytes(char *out, const char *bytes, int count)
{
    for (int i = 0; i < count; i++)
        out = put_byte(out, (uint8_t)bytes[i]);
    return out;
}

static char *put_numbers(char *out, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        out = put_byte(put_byte(out, (uint16_t)numbers[i]), (uint16_t)numbers[i] >> 8);
    return out;
}

char *description_create(const char *name, int width, int height)
{
    struct entry entry = {0};
    for (int i = 0; i < NUMBERS; i++)
        entry.numbers[i] = ABSENT;
    for (int i = 0; i < STRINGS; i++)
        entry.offsets[i] = ABSENT;
    fill(&entry, width, height);

    int name_size = (int)strlen(name) + 1;
    int header[] = {MAGIC, name_size, FLAGS, NUMBERS, STRINGS, entry.table_size};
    char *text = memory_new(2, sizeof header + name_size + sizeof entry);
    char *out = put_numbers(stpcpy(text, "hex:"), header, COUNT(header));
    out = put_bytes(out, name, name_size);
    for (int i = 0; i < FLAGS; i++)
        out = put_byte(out, entry.flags[i]);
    if ((name_size + FLAGS) % 2)
        out = put_byte(out, 0);
    out = put_numbers(out, entry.numbers, NUMBERS);
    out = put_numbers(out, entry.offsets, STRINGS);
    put_bytes(out, entry.table, entry.table_size);
    return text;
}
