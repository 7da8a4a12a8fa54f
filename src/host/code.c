#include "host/code.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/platform.h"
#include "host/guest.h"

enum { CODE_LETTERS = 8 };

/* 32 signs that cannot be mistaken for each other: a code holds 40 random bits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void spell(const char letters[CODE_LETTERS], char code[GUEST_CODE_SIZE])
{
    snprintf(code, GUEST_CODE_SIZE, "%.4s-%.4s", letters, letters + 4);
}

bool code_draw(char code[GUEST_CODE_SIZE])
{
    do {
        char letters[CODE_LETTERS];
        if (!platform_random(letters, sizeof letters))
            return false;
        for (int index = 0; index < CODE_LETTERS; index++)
            letters[index] = alphabet[letters[index] & 31];
        spell(letters, code);
    } while (code_is_known(code));
    return true;
}

/* The length of the code with which `typed` begins, or 0. */
static size_t read_first(const char *typed, char code[GUEST_CODE_SIZE])
{
    char letters[CODE_LETTERS];
    size_t length = 0;
    for (int count = 0; count < CODE_LETTERS; length++) {
        int letter = toupper((unsigned char)typed[length]);
        letter = letter == 'O' ? '0' : letter == 'I' || letter == 'L' ? '1' : letter;
        if (letter == ' ' || letter == '-')
            continue;
        if (!letter || !strchr(alphabet, letter))
            return 0;
        letters[count++] = (char)letter;
    }
    spell(letters, code);
    return length;
}

bool code_read(const char *typed, char code[GUEST_CODE_SIZE])
{
    size_t length = read_first(typed, code);
    return length && typed[length + strspn(typed + length, " -")] == '\0';
}

bool code_is_known(const char *code)
{
    char *root = file_home_path(HOME_DATA, GUEST_FOLDERS);
    char *folder = memory_format("%s/%s", root, code);
    bool known = access(folder, F_OK) == 0;
    free(folder);
    free(root);
    return known;
}

void code_hide(char *text)
{
    for (; *text; text++) {
        char code[GUEST_CODE_SIZE];
        size_t length = isalnum((unsigned char)*text) ? read_first(text, code) : 0;
        if (length && (strncmp(text, code, strlen(code)) == 0 || code_is_known(code)))
            memset(text, '*', length);
    }
}
