/* What a stored file opens as, in readable text: a fixture's expectation. */
#pragma once

#include <stdio.h>

#include "base/problem.h"

/* Replays it with seeks, then resumes a solo run and plays on. So give it a copy. */
bool describe_journal(const char *path, FILE *out, struct problem *problem);

/* A settings.ini, a hosted.ini, or else a guest's folder. */
bool describe_profile(const char *path, FILE *out, struct problem *problem);

/* The records, career, bans and message under a home, which becomes this process's own. */
bool describe_account(const char *path, FILE *out, struct problem *problem);
