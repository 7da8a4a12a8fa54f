#include "tty/presenter.h"

#include <stdlib.h>

#include "base/address.h"
#include "base/util.h"
#include "render/render.h"

enum {
    FULL_FPS = 60,
    HIDDEN_LINK_KBIT = 1000,
    BYTES_PER_KBIT = 125,
    AMPLE_CELL_RATE = 100, /* bytes a second for each cell: on a slower link, bytes are dear */
    TEARING_BYTES = 1024,  /* a smaller frame reaches the terminal in one piece */
};

/* True if the window is wider than what is used of it. */
static bool measure_window(const struct presenter *presenter, int *columns, int *rows)
{
    const struct frame_source *source = presenter->source;
    device_size(presenter->device, columns, rows);
    int width = *columns;
    *columns = int_min(*columns, SCREEN_COLUMN_LIMIT);
    *rows = int_min(*rows, SCREEN_ROW_LIMIT);
    if (source->column_limit > 0)
        *columns = int_min(*columns, source->column_limit);
    if (source->row_limit > 0)
        *rows = int_min(*rows, source->row_limit);
    return *columns < width;
}

bool presenter_open(struct presenter *presenter, const struct frame_source *source,
                    struct device *device, struct link *link, struct problem *problem)
{
    bool remote = address_is_remote();
    /* tmux and screen answer the queries themselves, which hides the network behind them. */
    bool hidden = remote && (getenv("TMUX") || getenv("STY"));
    *presenter = (struct presenter){.source = source,
                                    .device = device,
                                    .link = link,
                                    .default_fps = remote ? GOVERNOR_STEADY_FPS : FULL_FPS,
                                    .default_kbit = hidden ? HIDDEN_LINK_KBIT : 0,
                                    .invalid = true,
                                    .counted_since = clock_now()};
    int columns, rows;
    measure_window(presenter, &columns, &rows);
    presenter->governor = governor_start(columns * rows);
    presenter->screen = screen_open(device->terminfo, columns, rows, problem);
    return presenter->screen != NULL;
}

void presenter_close(struct presenter *presenter)
{
    screen_close(presenter->screen);
    canvas_free(&presenter->canvas);
    free(presenter->maker);
}

static struct allowance allowance_for(const struct presenter *presenter,
                                      const struct display *display)
{
    bool automatic = display->detail == DETAIL_AUTO;
    int chosen = int_clamp(display->detail, DETAIL_LOWEST, DETAIL_HIGH);
    return (struct allowance){.bytes_per_second = link_rate(presenter->link),
                              .fps = display->fps > 0 ? int_min(display->fps, FULL_FPS)
                                                      : presenter->default_fps,
                              .lowest_detail = automatic ? DETAIL_LOWEST : chosen,
                              .highest_detail = automatic ? DETAIL_HIGH : chosen};
}

microseconds presenter_refine_at(const struct presenter *presenter, const struct display *display)
{
    struct allowance allowance = allowance_for(presenter, display);
    return governor_refine_at(&presenter->governor, &allowance);
}

static void follow_request(struct presenter *presenter, const struct frame_request *request)
{
    int kbit =
        request->display.max_rate_kbit ? request->display.max_rate_kbit : presenter->default_kbit;
    presenter->link->cap = int_clamp(kbit, 0, INT32_MAX / BYTES_PER_KBIT) * BYTES_PER_KBIT;

    struct look look = terminfo_look(presenter->device->terminfo, request->display.look);
    struct look *before = &presenter->facts.look;
    if (look.colors == before->colors && look.glyphs == before->glyphs &&
        request->palette == presenter->palette &&
        request->palette_edition == presenter->palette_edition)
        return;
    presenter->invalid |= look.colors != before->colors;
    *before = look;
    presenter->palette = request->palette;
    presenter->palette_edition = request->palette_edition;
    free(presenter->maker);
    presenter->maker = cell_maker_create(request->palette, look);
}

static void start_afresh(struct presenter *presenter)
{
    int columns, rows;
    bool margin = measure_window(presenter, &columns, &rows);
    screen_clear(presenter->screen, columns, rows, margin, &presenter->device->out);
    canvas_resize(&presenter->canvas, columns, rows);
    presenter->governor.last_detail = -1;
    presenter->invalid = false;
}

static void draw(struct presenter *presenter, const struct display *display, microseconds now)
{
    struct allowance allowance = allowance_for(presenter, display);
    governor_choose(&presenter->governor, &allowance, now);
    const struct link *link = presenter->link;
    presenter->facts.detail = presenter->governor.detail;
    presenter->facts.round_trip = link->hearing == LINK_HEARD ? link->round_trip : -1;
    presenter->facts.key_releases = presenter->device->modern;
    canvas_clear_letters(&presenter->canvas);
    presenter->source->draw(presenter->source->context, &presenter->canvas, &presenter->facts);
}

/* The first frame of a move out of a still view would be too dear in full detail. */
static bool moved_again(struct presenter *presenter, microseconds now)
{
    struct governor *governor = &presenter->governor;
    const struct canvas *canvas = &presenter->canvas;
    return governor->refined && governor->detail == governor->last_detail &&
           governor_unsettle(governor, canvas->columns * canvas->rows,
                             screen_compare(presenter->screen, presenter->maker, canvas), now);
}

/* Mono is white on black, unless the terminal has no colours or NO_COLOR forbids them. */
static bool sends_color(const struct presenter *presenter)
{
    return presenter->facts.look.colors != COLORS_MONO ||
           presenter->device->terminfo->natural.colors != COLORS_MONO;
}

/* Keeps a frame from showing half drawn, where the terminal can. */
static void synchronize(struct buffer *out, size_t start)
{
    size_t size = out->size - start, room = strlen(SYNCHRONIZED_BEGIN);
    buffer_add_string(out, SYNCHRONIZED_BEGIN);
    memmove(out->bytes + start + room, out->bytes + start, size);
    memcpy(out->bytes + start, SYNCHRONIZED_BEGIN, room);
    buffer_add_string(out, SYNCHRONIZED_END);
}

static void count(struct presenter *presenter, int bytes, microseconds now)
{
    presenter->counted_frames += bytes > 0;
    presenter->counted_bytes += bytes;
    microseconds span = now - presenter->counted_since;
    if (span < SECOND)
        return;
    presenter->facts.fps = (int)((presenter->counted_frames * SECOND + span / 2) / span);
    presenter->facts.bytes_per_second = (int)(presenter->counted_bytes * SECOND / span);
    presenter->counted_frames = presenter->counted_bytes = 0;
    presenter->counted_since = now;
}

void presenter_show(struct presenter *presenter, const struct frame_request *request, bool bell)
{
    struct buffer *out = &presenter->device->out;
    size_t start = out->size;
    microseconds began = clock_now();
    follow_request(presenter, request);
    if (presenter->invalid)
        start_afresh(presenter);
    draw(presenter, &request->display, began);
    if (moved_again(presenter, began))
        draw(presenter, &request->display, began);

    struct frame_cost cost = {.cells = presenter->canvas.columns * presenter->canvas.rows};
    screen_set_thrift(presenter->screen, link_rate(presenter->link) < AMPLE_CELL_RATE * cost.cells);
    cost.changed_cells = screen_paint(presenter->screen, presenter->maker, &presenter->canvas,
                                      sends_color(presenter), out);
    if (presenter->device->modern && out->size - start > TEARING_BYTES)
        synchronize(out, start);
    if (bell)
        buffer_add_string(out, "\a");
    microseconds now = clock_now();
    if (out->size > start) {
        device_query(presenter->device);
        cost.bytes = (int)(out->size - start);
        link_sent(presenter->link, now, cost.bytes);
    }
    cost.work = now - began;
    governor_note(&presenter->governor, &cost, now);
    count(presenter, cost.bytes, now);
}
