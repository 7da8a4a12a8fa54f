#include "slow_proxy.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/platform.h"
#include "support/wire.h"

enum { HEADERS = 52 };

static bool carry(struct wire *wire, int from, bool readable, int to)
{
    char bytes[PACKET_SIZE] = {0};
    ssize_t size = readable ? read(from, bytes + HEADERS, sizeof bytes - HEADERS) : -1;
    if (size > 0)
        wire_put(wire, bytes, (size_t)size + HEADERS, clock_now());
    for (struct packet *packet; (packet = wire_take(wire, clock_now())); free(packet))
        file_write_all(to, packet->bytes + HEADERS, packet->size - HEADERS);
    return !readable || size > 0;
}

static _Noreturn void relay(int client, int server, struct rig_link link)
{
    struct wire wires[2] = {0};
    struct pollfd ends[2] = {{client, POLLIN, 0}, {server, POLLIN, 0}};
    for (int i = 0; i < 2; i++) {
        wire_change(&wires[i], link.kbit, link.round_trip_ms * MILLISECOND / 2, false, clock_now());
        setsockopt(ends[i].fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    }
    do
        platform_poll(ends, 2, clock_now() + MILLISECOND / 2);
    while (carry(&wires[0], client, ends[0].revents, server) &&
           carry(&wires[1], server, ends[1].revents, client));
    _exit(EXIT_SUCCESS);
}

struct slow_proxy slow_proxy_start(const struct game_server *server, struct rig_link link)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    MUST(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
         getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    struct slow_proxy proxy = {.pid = fork()};
    MUST(proxy.pid >= 0);
    if (proxy.pid == 0) {
        platform_end_with_parent();
        int client = accept(listener, NULL, NULL);
        relay(client, game_server_connect(server, 1), link);
    }
    snprintf(proxy.port, sizeof proxy.port, "%d", ntohs(address.sin_port));
    close(listener);
    return proxy;
}
