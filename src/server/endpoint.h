/* The addresses that the server listens on and is reached from. */
#pragma once

#include "base/address.h"
#include "base/problem.h"

struct endpoint_text {
    char host[64], port[8];
};

/* "HOST", "HOST:PORT", "[IPV6]:PORT" or ":PORT". Port 0 asks for any that is free. */
bool endpoint_parse(const char *text, union endpoint *endpoint, struct problem *problem);

/* In numbers. An IPv4 client of an IPv6 socket is written as IPv4. */
struct endpoint_text endpoint_describe(const union endpoint *endpoint);

bool endpoint_is_loopback(const union endpoint *endpoint);
bool endpoint_is_wildcard(const union endpoint *endpoint);

/* Returns a socket that does not block, or -1, and fills in the port that it got. */
int endpoint_listen(union endpoint *endpoint, struct problem *problem);
