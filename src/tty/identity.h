/* What a terminal says that it is, and what follows from that. */
#pragma once

#include <stdbool.h>

/* XTVERSION, DA2 and DA1. All terminals answer the last, so its reply ends the round. */
#define IDENTITY_QUERY "\033[>q\033[>c\033[c"

/* All zeros until the terminal has answered. */
struct identity {
    char name[48];                  /* with its version; empty if it gives none */
    int level;                      /* 1 for a VT100, 6 for a VT102, 62 for a VT220, and so on */
    int model, firmware, cartridge; /* the three numbers of DA2 */
    bool has_model;
};

/* Takes in a reply, without its Esc; any other is ignored. True for the one that ends the round. */
bool identity_read(struct identity *identity, const char *reply);

/* It draws sextants itself, whatever its font has. Every such terminal has 24-bit colour too. */
bool identity_draws_sextants(const struct identity *identity);

/* It swallows a device control string that it does not know, where others print it. */
bool identity_takes_strings(const struct identity *identity);

bool identity_is_tmux(const struct identity *identity);
bool identity_is_screen(const struct identity *identity);

/* It answers as the Linux console does. A few others do too. */
bool identity_may_be_console(const struct identity *identity);
