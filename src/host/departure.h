/* Why a guest's game ends, in words for them and for the log. */
#pragma once

#include "host/guest.h"

/* Notes the meaning of the signal that ended the game, if one did. */
void departure_note_signal(struct guest *guest, int signal_number);

/*
 * From now on, printing waits only a moment for the guest. After Ctrl-S it would wait for ever, in
 * a process that no limit counts.
 */
void departure_limit_waiting(void);

/* Prints why, unless they quit. */
void departure_say_why(const struct guest *guest);

/* Prints how to get back to what they have stored, if there is any. */
void departure_say_way_back(const struct guest *guest);

void departure_log(const struct guest *guest);
