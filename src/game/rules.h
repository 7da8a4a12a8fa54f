/* The versions of the rules. A build plays every one up to its own. */
#pragma once

enum { RULES_FIRST = 1, RULES_RELEASED = 1, RULES_CURRENT = 1 };
