/* What the SSH server, ours or sshd, says of this process's guest. For --hosted alone. */
#pragma once

#include "host/fingerprint.h"

/* The key that they logged in with, or "". */
void identity_key(char fingerprint[FINGERPRINT_SIZE]);

/* The user name that they gave glyphfire-server, which is any text; or "". */
const char *identity_user(void);
