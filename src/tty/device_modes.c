/* Taking the terminal over, and leaving it as it was found. */
#include "tty/device.h"

#include <fcntl.h>
#include <string.h>

#include "base/platform.h"

#define ANSWER "\033[0n"
#define REPORTS_ON "\033[?1004h\033[?2004h" /* focus events and bracketed paste */
#define REPORTS_OFF "\033[?2004l\033[?1004l"
#define KITTY_QUERY "\033[?u"
#define KITTY_PUSH "\033[>15u"
#define KITTY_POP "\033[<u"

#define WRITE_PATIENCE (400 * MILLISECOND)

/* The control modes stay, so that a serial line keeps its parity. */
static struct termios raw_modes(const struct device *device)
{
    struct termios modes = device->modes_before;
    if (!device->terminfo->sends_xoff && !platform_is_serial(device->descriptor))
        modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNBRK | IGNCR | INLCR | ISTRIP | PARMRK);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return modes;
}

bool device_enter(struct device *device)
{
    /* A background job stops here, so the saved modes are not those of the shell's prompt. */
    if (tcdrain(device->descriptor) != 0)
        return false;
    if (!device->entered && tcgetattr(device->descriptor, &device->modes_before) != 0)
        return false;
    struct termios raw = raw_modes(device);
    /* A second switch of screens would save the game's cursor over the shell's. */
    if (!device->entered)
        buffer_add_sequence(&device->out, &device->terminfo->enter_screen);
    device->entered = true;
    tcsetattr(device->descriptor, TCSANOW, &raw);
    fcntl(device->descriptor, F_SETFL, device->flags_before | O_NONBLOCK);
    buffer_add_sequence(&device->out, &device->terminfo->hide_cursor);
    if (device->terminfo->ansi)
        buffer_add_string(&device->out, REPORTS_ON KITTY_QUERY);
    return true;
}

void device_report_releases(struct device *device, bool wanted)
{
    /* The reply to the query tells the decoder where in the stream the change takes effect. */
    if (wanted != device->releases)
        buffer_add_string(&device->out, wanted ? KITTY_PUSH KITTY_QUERY : KITTY_POP KITTY_QUERY);
    device->releases = wanted;
}

static bool wait_for(const struct device *device, short event, microseconds deadline)
{
    struct pollfd waiting = {.fd = device->descriptor, .events = event};
    return !device->gone && clock_now() < deadline && platform_poll(&waiting, 1, deadline) != 0;
}

static bool write_patiently(struct device *device, const char *bytes, size_t size)
{
    microseconds deadline = clock_now() + WRITE_PATIENCE;
    do {
        size_t count = device_write(device, bytes, size);
        bytes += count;
        size -= count;
    } while (size > 0 && wait_for(device, POLLOUT, deadline));
    return size == 0;
}

static void swallow_answers(struct device *device)
{
    microseconds deadline = clock_now() + device->patience;
    size_t matched = 0;
    while (device->answers_owed > 0 && wait_for(device, POLLIN, deadline)) {
        uint8_t bytes[256];
        size_t count = device_read(device, bytes, sizeof bytes);
        for (size_t i = 0; i < count; i++) {
            matched = bytes[i] == (uint8_t)ANSWER[matched] ? matched + 1 : bytes[i] == '\033';
            if (matched == strlen(ANSWER)) {
                matched = 0;
                device_answered(device);
                deadline = clock_now() + device->patience;
            }
        }
    }
}

/* Output that is still queued is dropped, so this must be right wherever it was cut. */
static size_t compose_exit_sequence(const struct device *device, char *out)
{
    const struct terminfo *terminfo = device->terminfo;
    /* One pop too many does no harm: the alternate screen has a stack of its own. */
    char *end = stpcpy(out, device->modern ? SYNCHRONIZED_END KITTY_POP : "");
    end = stpcpy(end, terminfo->ansi ? REPORTS_OFF : "");
    end = stpcpy(end, device->recolored ? CONSOLE_PALETTE_RESET : "");
    end = sequence_put(end, &terminfo->reset);
    end = sequence_put(end, &terminfo->clear); /* not every terminal has a second screen */
    end = sequence_put(end, &terminfo->leave_screen);
    end = sequence_put(end, &terminfo->show_cursor);
    if (device->behind_screen && device->patience)
        end = stpcpy(end, "\033P" DEVICE_QUERY "\033\\");
    /* Whatever the terminal sent under the old modes comes before the answer to this. */
    return (size_t)(stpcpy(end, device->patience ? DEVICE_QUERY : "") - out);
}

void device_leave(struct device *device)
{
    if (!device->entered)
        return;
    if (!device->terminfo->ansi)
        device->patience = 0;
    char sequence[256];
    size_t size = compose_exit_sequence(device, sequence);
    device->out.size = device->written = 0;
    device->queries_queued = 0;
    device->releases = false;
    if (write_patiently(device, sequence, size)) {
        device->answers_owed += 1 + device->behind_screen;
        swallow_answers(device);
    } else {
        /* Nobody reads now. Make room, so that whoever reads later gets a usable terminal. */
        device->patience = 0;
        tcflush(device->descriptor, TCOFLUSH);
        write_patiently(device, sequence, compose_exit_sequence(device, sequence));
    }
    device->answers_owed = 0;
    tcflush(device->descriptor, TCIFLUSH);
    tcsetattr(device->descriptor, TCSANOW, &device->modes_before);
    fcntl(device->descriptor, F_SETFL, device->flags_before);
    device->entered = device->behind_screen = device->recolored = false;
}
