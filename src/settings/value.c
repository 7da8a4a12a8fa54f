#include "settings/value.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"

/* Keys whose characters mean something in the file. */
static const char marks[] = ";#,\"";
static const char *const mark_names[] = {"Semicolon", "Hash", "Comma", "Quote"};

/* The length of the quoted text that `text` begins with, with both quotes; or 0. */
static int quoted_length(struct span text)
{
    if (text.length == 0 || text.start[0] != '"')
        return 0;
    for (int i = 1; i < text.length; i += text.start[i] == '\\' ? 2 : 1)
        if (text.start[i] == '"')
            return i + 1;
    return 0;
}

struct span value_find(struct span rest, bool is_name)
{
    struct span text = span_trim(rest);
    for (int i = quoted_length(text); i < text.length; i++) {
        bool begins_word = i == 0 || letter_is_blank(text.start[i - 1]);
        bool ends_word = i + 1 == text.length || letter_is_blank(text.start[i + 1]);
        /* "Player #1" is a name. */
        bool hash = text.start[i] == '#' && (!is_name || ends_word);
        if (begins_word && (text.start[i] == ';' || hash))
            return span_trim((struct span){text.start, i});
    }
    return text;
}

bool value_read_text(struct span value, char out[SPELLING_SIZE], struct problem *problem)
{
    if (value.length >= SPELLING_SIZE)
        return problem_set(problem, "the value is longer than the limit of %d bytes",
                           SPELLING_SIZE - 1);
    bool quoted = value.length > 0 && value.start[0] == '"';
    if (quoted && quoted_length(value) != value.length)
        return problem_set(problem, "a value that begins with a quote must end with the next one; "
                                    "write \\\" for a quote inside it");
    for (int i = quoted; i < value.length - quoted; i++) {
        if (quoted && value.start[i] == '\\' && strchr("\\\"", value.start[i + 1]))
            i++;
        *out++ = value.start[i];
    }
    *out = '\0';
    return true;
}

void value_spell_text(const char *text, char out[SPELLING_SIZE])
{
    bool quoted = !*text || strpbrk(text, " ;#\"");
    if (quoted)
        *out++ = '"';
    for (; *text; text++) {
        if (quoted && strchr("\\\"", *text))
            *out++ = '\\';
        *out++ = *text;
    }
    if (quoted)
        *out++ = '"';
    *out = '\0';
}

static bool add_key(struct span name, uint32_t keys[KEYS_PER_ACTION], struct problem *problem)
{
    int mark = span_find(name, mark_names, COUNT(mark_names));
    uint32_t key = mark >= 0 ? (uint32_t)marks[mark] : key_from_name(name);
    if (!key && key_names_modifier(name))
        return problem_set(problem,
                           "'%.*s' cannot be bound: write Shift, Ctrl or Alt, as a key by itself",
                           int_min(name.length, 40), name.start);
    if (!key)
        return problem_set(problem,
                           "'%.*s' is not a key: write one character, or a name such as Space, "
                           "Left or F1",
                           int_min(name.length, 40), name.start);
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        if (keys[i] == 0 || keys[i] == key) {
            keys[i] = key;
            return true;
        }
    }
    return problem_set(problem, "an action can have at most %d keys", KEYS_PER_ACTION);
}

static bool add_keys(struct span words, uint32_t keys[KEYS_PER_ACTION], struct problem *problem)
{
    words = span_trim(words);
    if (words.length == 0)
        return problem_set(problem, "a key is missing: write None for no key, and Semicolon, Hash "
                                    "or Comma for those characters");
    while (words.length > 0)
        if (!add_key(span_take_word(&words), keys, problem))
            return false;
    return true;
}

bool value_read_keys(struct span rest, uint32_t out[KEYS_PER_ACTION], struct problem *problem)
{
    memset(out, 0, KEYS_PER_ACTION * sizeof *out);
    struct span value = value_find(rest, false);
    const char *end = value.start + value.length;
    struct span comment = span_trim((struct span){end, (int)(rest.start + rest.length - end)});
    if (comment.length == 1)
        return problem_set(problem, "'%c' begins a comment: write %s for that key", *comment.start,
                           mark_names[*comment.start == '#']);
    if (span_is(value, "none"))
        return true;
    while (value.start)
        if (!add_keys(span_take_until(&value, ','), out, problem))
            return false;
    return true;
}

void value_spell_keys(const uint32_t keys[KEYS_PER_ACTION], char out[SPELLING_SIZE])
{
    int length = 0;
    snprintf(out, SPELLING_SIZE, "None");
    for (int i = 0; i < KEYS_PER_ACTION && keys[i]; i++) {
        char name[KEY_NAME_SIZE];
        key_spell(keys[i], name);
        const char *mark = keys[i] < 128 ? strchr(marks, (int)keys[i]) : NULL;
        length += snprintf(out + length, SPELLING_SIZE - length, "%s%s", i ? " " : "",
                           mark ? mark_names[mark - marks] : name);
    }
}
