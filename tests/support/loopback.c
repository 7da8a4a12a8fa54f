#include "support/loopback.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/failure.h"

static bool isolated;

bool loopback_isolate(struct home *home)
{
#ifdef CLONE_NEWNET
    isolated = access("/sbin/tc", X_OK) == 0 && unshare(CLONE_NEWNET) == 0;
#endif
    if (isolated)
        capture_expect_success(home, LIST("/sbin/ip", "link", "set", "lo", "up", "mtu", "1500"));
    return isolated;
}

void loopback_limit(struct home *home, int kbit)
{
    MUST(isolated);
    char *rate = memory_format("%dkbit", kbit);
    capture_expect_success(home, LIST("/sbin/tc", "qdisc", "replace", "dev", "lo", "root", "tbf",
                                      "rate", rate, "burst", "3000", "latency", "2s"));
    free(rate);
}
