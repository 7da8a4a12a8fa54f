/* Answers a client's requests. It grants a login and one terminal, and refuses all else. */
#pragma once

#include <libssh/callbacks.h>

#include "server/server.h"

#define LOGIN_SERVER_FAULT "This server has a fault, and cannot start a game. Please try later."

struct login_window {
    unsigned short columns, rows; /* 0 if the client does not know */
};

enum login_wish { WISH_NONE, WISH_SHELL, WISH_COMMAND };

struct login {
    const struct server *server;
    struct connection connection;
    bool compressed, authenticated;
    struct fingerprint key;         /* empty unless the client proved that it holds one */
    struct fingerprint refused_key; /* the first that --allow does not admit */
    char user[128];                 /* any text at all */
    ssh_channel channel;
    bool has_terminal;
    char terminal_type[64]; /* fit to be a file's name; or empty */
    struct login_window window;
    bool resized;
    enum login_wish wish;
    struct ssh_server_callbacks_struct on_session;
    struct ssh_channel_callbacks_struct on_channel;
};

/* From now on libssh fills `login` in, as it reads from the client. */
void login_attach(struct login *login, ssh_session session);
