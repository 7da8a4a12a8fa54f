/* The name of a guest's public key, as `ssh-keygen -l` prints it. It is no secret. */
#pragma once

#include "base/lines.h"

#define FINGERPRINT_PREFIX "SHA256:"

enum { FINGERPRINT_DIGITS = 43, FINGERPRINT_SIZE = sizeof FINGERPRINT_PREFIX + FINGERPRINT_DIGITS };

/* Forgives the prefix's letter case, and padding at the end. Changes nothing on failure. */
bool fingerprint_read(struct span text, char fingerprint[FINGERPRINT_SIZE]);

/* From a key in base 64, as in authorized_keys. Changes nothing on failure. */
bool fingerprint_of_key(struct span key, char fingerprint[FINGERPRINT_SIZE]);
