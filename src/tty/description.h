/*
 * The terminfo entry that ncurses draws with: the terminal's own, less what costs more time than
 * it saves bytes, and with colour pairs left as marks for the pen to spell out.
 */
#pragma once

/*
 * Cuts down the current entry, in the "hex:" form that the TERMINFO variable takes. The caller
 * frees it.
 */
char *description_create(const char *name, int width, int height);
