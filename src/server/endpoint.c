#include "server/endpoint.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/lines.h"

#define DEFAULT_PORT "2222"

static socklen_t size_of(const union endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_INET6 ? sizeof endpoint->v6 : sizeof endpoint->v4;
}

/* A bare IPv6 address has colons of its own, and so no port. */
static struct span split_host(const char *text, const char **port)
{
    const char *bracket = text[0] == '[' ? strchr(text, ']') : NULL, *colon = strchr(text, ':');
    *port = DEFAULT_PORT;
    if (bracket && (bracket[1] == ':' || !bracket[1])) {
        *port = bracket[1] ? bracket + 2 : *port;
        return (struct span){text + 1, (int)(bracket - text - 1)};
    }
    if (!colon || colon != strrchr(text, ':'))
        return span_of(text);
    *port = colon + 1;
    return colon == text ? span_of("127.0.0.1") : (struct span){text, (int)(colon - text)};
}

bool endpoint_parse(const char *text, union endpoint *endpoint, struct problem *problem)
{
    const char *port;
    struct span name = split_host(text, &port);
    char host[256];
    snprintf(host, sizeof host, "%.*s", name.length, name.start);
    if (!span_to_integer(span_of(port), 0, UINT16_MAX, &(long long){0}))
        return problem_set(problem, "--listen %s: a port is a number up to 65535", text);
    /* The resolver would take "2222" for 0.0.8.174, and "0" for every address. */
    if (!host[strspn(host, "0123456789")])
        return problem_set(problem, "--listen '%s' needs an address, such as 0.0.0.0:2222", text);
    struct addrinfo *found, hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    int error = getaddrinfo(host, port, &hints, &found);
    if (error != 0)
        return problem_set(problem, "--listen %s: %s", text, gai_strerror(error));
    memset(endpoint, 0, sizeof *endpoint);
    memcpy(endpoint, found->ai_addr, found->ai_addrlen);
    freeaddrinfo(found);
    return true;
}

struct endpoint_text endpoint_describe(const union endpoint *endpoint)
{
    struct endpoint_text text = {"", ""};
    const struct in6_addr *wide = &endpoint->v6.sin6_addr;
    getnameinfo(&endpoint->any, size_of(endpoint), text.host, sizeof text.host, text.port,
                sizeof text.port, NI_NUMERICHOST | NI_NUMERICSERV);
    if (endpoint->any.sa_family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(wide))
        inet_ntop(AF_INET, wide->s6_addr + 12, text.host, sizeof text.host);
    return text;
}

bool endpoint_is_loopback(const union endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_INET6 ? IN6_IS_ADDR_LOOPBACK(&endpoint->v6.sin6_addr)
                                               : ntohl(endpoint->v4.sin_addr.s_addr) >> 24 == 127;
}

bool endpoint_is_wildcard(const union endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_INET6 ? IN6_IS_ADDR_UNSPECIFIED(&endpoint->v6.sin6_addr)
                                               : endpoint->v4.sin_addr.s_addr == INADDR_ANY;
}

static bool bind_and_listen(int listener, union endpoint *endpoint)
{
    socklen_t size = size_of(endpoint);
    /* A new server starts while the last one's guests are still connected. */
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (endpoint->any.sa_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    return fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 && fcntl(listener, F_SETFL, O_NONBLOCK) == 0 &&
           bind(listener, &endpoint->any, size) == 0 && listen(listener, SOMAXCONN) == 0 &&
           getsockname(listener, &endpoint->any, &size) == 0;
}

int endpoint_listen(union endpoint *endpoint, struct problem *problem)
{
    struct endpoint_text text = endpoint_describe(endpoint);
    int listener = socket(endpoint->any.sa_family, SOCK_STREAM, 0);
    if (listener >= 0 && bind_and_listen(listener, endpoint))
        return listener;
    problem_set(problem, "cannot listen on %s port %s: %s; --listen chooses another", text.host,
                text.port, strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}
