#include "base/platform_tcp.h"

#ifdef HAVE_SOCK_DIAG
#include <linux/inet_diag.h>
#include <linux/rtnetlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>
#include <stddef.h>
#include <string.h>

enum { ESTABLISHED = 1 };

static void name_end(const union endpoint *end, __be32 address[4], __be16 *port)
{
    if (end->any.sa_family == AF_INET) {
        address[0] = end->v4.sin_addr.s_addr;
        *port = end->v4.sin_port;
    } else {
        memcpy(address, &end->v6.sin6_addr, sizeof end->v6.sin6_addr);
        *port = end->v6.sin6_port;
    }
}

/* Both ends are named, so the kernel looks up one socket and lists no others. */
static bool ask(int kernel, const struct connection *connection)
{
    const union endpoint *client = &connection->client;
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 body;
    } request = {
        {.nlmsg_len = sizeof request,
         .nlmsg_type = SOCK_DIAG_BY_FAMILY,
         .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_family = (__u8)client->any.sa_family,
         .sdiag_protocol = IPPROTO_TCP,
         .idiag_ext = 1 << (INET_DIAG_INFO - 1),
         .id = {.idiag_if = client->any.sa_family == AF_INET6 ? client->v6.sin6_scope_id : 0,
                .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}}};
    struct inet_diag_sockid *id = &request.body.id;
    name_end(&connection->server, id->idiag_src, &id->idiag_sport);
    name_end(client, id->idiag_dst, &id->idiag_dport);
    return send(kernel, &request, sizeof request, 0) == sizeof request;
}

static bool find_info(const struct nlmsghdr *reply, struct tcp_info *info)
{
    const size_t needed = offsetof(struct tcp_info, tcpi_min_rtt) + sizeof info->tcpi_min_rtt;
    const struct inet_diag_msg *message = NLMSG_DATA(reply);
    int left = (int)NLMSG_PAYLOAD(reply, sizeof *message);
    for (const struct rtattr *part = (const struct rtattr *)(message + 1); RTA_OK(part, left);
         part = RTA_NEXT(part, left)) {
        if (part->rta_type == INET_DIAG_INFO && RTA_PAYLOAD(part) >= needed) {
            memcpy(info, RTA_DATA(part), needed);
            return true;
        }
    }
    return false;
}

static bool take_reply(int kernel, struct tcp_state *state)
{
    struct nlmsghdr reply[128];
    ssize_t size = recv(kernel, reply, sizeof reply, 0);
    if (size < 0 || !NLMSG_OK(reply, (size_t)size) || reply->nlmsg_type != SOCK_DIAG_BY_FAMILY)
        return false;
    /* For a connection that has ended, the reply is about the socket that listens on its port. */
    const struct inet_diag_msg *message = NLMSG_DATA(reply);
    struct tcp_info info;
    if (message->idiag_state != ESTABLISHED || !find_info(reply, &info))
        return false;
    *state = (struct tcp_state){.written = (int64_t)info.tcpi_bytes_acked + message->idiag_wqueue,
                                .acknowledged = (int64_t)info.tcpi_bytes_acked,
                                .segment_size = (int)info.tcpi_snd_mss,
                                .least_round_trip = info.tcpi_min_rtt,
                                .silence = info.tcpi_last_data_recv * MILLISECOND};
    return true;
}

bool platform_tcp_state(const struct connection *connection, struct tcp_state *state)
{
    static int kernel = -1;
    if (kernel < 0)
        kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_SOCK_DIAG);
    return kernel >= 0 && ask(kernel, connection) && take_reply(kernel, state);
}
#else
bool platform_tcp_state(const struct connection *connection, struct tcp_state *state)
{
    (void)connection;
    (void)state;
    return false;
}
#endif
