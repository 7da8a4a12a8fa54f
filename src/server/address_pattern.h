/* The list in a key's from= option: addresses, networks and wildcards, each of which ! negates. */
#pragma once

#include "base/lines.h"
#include "base/problem.h"

/* Refuses a host name, since the server looks none up. */
bool address_patterns_check(struct span list, struct problem *cause);

/* Whether a numeric address matches some pattern, and none that is negated. */
bool address_patterns_match(struct span list, const char *address);
