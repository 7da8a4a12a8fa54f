#include "support/sshd.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/capture.h"
#include "support/failure.h"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    MUST(bind(probe, (struct sockaddr *)&address, size) == 0);
    MUST(getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

static const char *make_key(struct home *home, const char *name)
{
    const char *path = home_path(home, name);
    if (access(path, F_OK) != 0)
        capture_expect_success(home,
                               LIST("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path));
    return path;
}

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "we");
    MUST(file);
    return file;
}

static const char *write_server_config(struct home *home, int port, const char *extra)
{
    /* The first value of a setting wins, and a Match block ends with its file. */
    const char *included = home_write(home, "sshd/extra_config", extra);
    const char *path = home_path(home, "sshd/server_config");
    FILE *file = create(path);
    fprintf(file,
            "Include %s\nListenAddress 127.0.0.1:%d\nHostKey %s\nAuthorizedKeysFile %s.pub\n"
            "PidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
            "KbdInteractiveAuthentication no\nPermitUserRC no\nPrintMotd no\nPrintLastLog no\n"
            "SetEnv",
            included, port, make_key(home, "sshd/host_key"), make_key(home, "sshd/user_key"));
    /* The terminal's type is for the client to say, and a real login gets no LANG. */
    for (const char *const *variable = home_environment(home); *variable; variable++)
        if (strncmp(*variable, "TERM=", 5) != 0 && strncmp(*variable, "LANG=", 5) != 0)
            fprintf(file, " \"%s\"", *variable);
    fputc('\n', file);
    MUST(fclose(file) == 0);
    return path;
}

static const char *write_client_config(struct home *home, int port)
{
    const char *known_hosts = home_path(home, "sshd/known_hosts");
    FILE *file = create(known_hosts);
    fprintf(file, "server %s", home_read(home, "sshd/host_key.pub"));
    MUST(fclose(file) == 0);

    const char *path = home_path(home, "sshd/client_config");
    file = create(path);
    /* The default key exchange takes a fifth of a second. */
    fprintf(file,
            "HostName 127.0.0.1\nPort %d\nHostKeyAlias server\nUserKnownHostsFile %s\n"
            "GlobalKnownHostsFile /dev/null\nIdentityFile %s\nIdentitiesOnly yes\n"
            "IdentityAgent none\nBatchMode yes\nKexAlgorithms curve25519-sha256\n",
            port, known_hosts, home_path(home, "sshd/user_key"));
    MUST(fclose(file) == 0);
    return path;
}

struct sshd sshd_start(struct home *home, const char *extra_config)
{
    /* As root, sshd insists on the empty directory that its service would have made. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    struct sshd sshd = {.port = free_port()};
    const char *config = write_server_config(home, sshd.port, extra_config ? extra_config : "");
    sshd.client_config = write_client_config(home, sshd.port);
    int log = open(home_write(home, "sshd/log", ""), O_RDWR | O_APPEND | O_CLOEXEC);
    MUST(log >= 0);
    sshd.pid = home_spawn(home, LIST("/usr/sbin/sshd", "-D", "-e", "-f", config), NULL,
                          (int[]){log, log, log});
    close(log);
    microseconds end = clock_now() + PATIENCE;
    for (; !strstr(home_read(home, "sshd/log"), "Server listening"); usleep(5000))
        if (clock_now() > end || process_status(sshd.pid) >= 0)
            harness_fail("sshd did not start:\n%s", home_read(home, "sshd/log"));
    return sshd;
}

void sshd_stop(const struct sshd *sshd)
{
    process_kill(sshd->pid);
}
