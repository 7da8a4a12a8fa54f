#include "server/login.h"

#include <string.h>

#include "base/util.h"
#include "server/endpoint.h"

#define NOT_INVITED "This server admits only invited keys. Send its operator your public key.\n"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+_."

enum { LARGEST_WINDOW = 1000, GRANTED = 0, REFUSED = 1 };

static void let_in(struct login *login, const char *user)
{
    snprintf(login->user, sizeof login->user, "%s", user ? user : "");
    login->authenticated = true;
}

/* A certificate would be a new identity at each renewal. The client goes on to offer its key. */
static bool is_welcome(struct login *login, ssh_key key, const struct fingerprint *fingerprint)
{
    const struct allow_list *allowed = &login->server->allowed;
    const char *type = ssh_key_type_to_char(ssh_key_type(key));
    if (!type || strstr(type, "-cert-") || !fingerprint->text[0])
        return false;
    if (!allowed->path ||
        allow_list_admits(allowed, fingerprint, endpoint_describe(&login->connection.client).host))
        return true;
    if (!login->refused_key.text[0])
        login->refused_key = *fingerprint;
    return false;
}

/*
 * A client first asks, with no signature, whether a key would do. Anyone can ask that of any key.
 */
static int on_key(ssh_session session, const char *user, ssh_key key, char signature, void *context)
{
    (void)session;
    struct login *login = context;
    struct fingerprint fingerprint = fingerprint_of(key);
    if (login->authenticated || !is_welcome(login, key, &fingerprint))
        return SSH_AUTH_DENIED;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    login->key = fingerprint;
    let_in(login, user);
    return SSH_AUTH_SUCCESS;
}

static void say_not_invited(ssh_session session)
{
    ssh_string words = ssh_string_from_char(NOT_INVITED);
    ssh_send_issue_banner(session, words);
    ssh_string_free(words);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY);
}

/*
 * Gets whatever has no callback. The method "none" must fail, or no client would show its key.
 * Once out of keys they try keyboard-interactive, which lets them in without a question.
 */
static int on_other_request(ssh_session session, ssh_message message, void *context)
{
    struct login *login = context;
    if (login->authenticated || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return REFUSED;
    if (login->server->allowed.path) {
        say_not_invited(session);
        return REFUSED;
    }
    let_in(login, ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, false);
    return GRANTED;
}

static int on_resize(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                     int height, void *context)
{
    (void)session, (void)channel, (void)width, (void)height;
    struct login *login = context;
    login->window = (struct login_window){(unsigned short)int_clamp(columns, 0, LARGEST_WINDOW),
                                          (unsigned short)int_clamp(rows, 0, LARGEST_WINDOW)};
    login->resized = true;
    return GRANTED;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *type, int columns,
                       int rows, int width, int height, void *context)
{
    struct login *login = context;
    if (login->has_terminal || login->wish != WISH_NONE)
        return REFUSED;
    login->has_terminal = true;
    if (type[0] != '.' && strlen(type) < sizeof login->terminal_type &&
        !type[strspn(type, NAME_LETTERS)])
        memcpy(login->terminal_type, type, strlen(type) + 1);
    return on_resize(session, channel, columns, rows, width, height, login);
}

static int take_wish(struct login *login, enum login_wish wish)
{
    if (login->wish != WISH_NONE)
        return REFUSED;
    login->wish = wish;
    return GRANTED;
}

static int on_shell(ssh_session session, ssh_channel channel, void *login)
{
    (void)session, (void)channel;
    return take_wish(login, WISH_SHELL);
}

/* It is granted only so that the guest can be told, in words, that there are none. */
static int on_command(ssh_session session, ssh_channel channel, const char *command, void *login)
{
    (void)session, (void)channel, (void)command;
    return take_wish(login, WISH_COMMAND);
}

static ssh_channel on_channel(ssh_session session, void *context)
{
    struct login *login = context;
    if (!login->authenticated || login->channel || !(login->channel = ssh_channel_new(session)))
        return NULL;
    login->on_channel =
        (struct ssh_channel_callbacks_struct){.userdata = login,
                                              .channel_pty_request_function = on_terminal,
                                              .channel_pty_window_change_function = on_resize,
                                              .channel_shell_request_function = on_shell,
                                              .channel_exec_request_function = on_command,
                                              .channel_subsystem_request_function = on_command};
    ssh_callbacks_init(&login->on_channel);
    ssh_add_channel_callbacks(login->channel, &login->on_channel);
    return login->channel;
}

void login_attach(struct login *login, ssh_session session)
{
    login->on_session =
        (struct ssh_server_callbacks_struct){.userdata = login,
                                             .auth_pubkey_function = on_key,
                                             .channel_open_request_session_function = on_channel};
    ssh_callbacks_init(&login->on_session);
    ssh_set_server_callbacks(session, &login->on_session);
    ssh_set_message_callback(session, on_other_request, login);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
