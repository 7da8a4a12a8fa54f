/* What a stored file opens as, in readable text: a fixture's expectation. */
#pragma once

#include <stdio.h>

#include "base/problem.h"

/* Replays it with seeks, then resumes it and plays on. That writes to it, so give it a copy. */
bool describe_journal(const char *path, FILE *out, struct problem *problem);

/* A settings.ini, a hosted.ini, or else a guest's folder. */
bool describe_profile(const char *path, FILE *out, struct problem *problem);
