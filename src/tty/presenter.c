#include "tty/presenter.h"

#include <assert.h>
#include <stdlib.h>

#include "base/address.h"
#include "base/util.h"

static_assert(DETAIL_LOWEST == 0 && DETAIL_HIGH + 1 == LOAD_DETAILS,
              "the governor has a cost for each detail");

enum {
    FULL_FPS = 60,
    BYTES_PER_KBIT = 125,
    AMPLE_CELL_RATE = 100, /* bytes a second for each cell: on a slower link, bytes are dear */
    TEARING_BYTES = 1024,  /* a smaller frame reaches the terminal in one piece */
};

static int within(int size, int limit)
{
    return limit > 0 ? int_min(size, limit) : size;
}

static struct grid_size measure_window(const struct presenter *presenter)
{
    const struct frame_source *source = presenter->source;
    int width, height, reach = presenter->device->terminfo->reach;
    device_size(presenter->device, &width, &height);
    int columns = within(int_min(width, int_min(reach, GRID_COLUMN_LIMIT)), source->column_limit);
    int rows = within(int_min(height, int_min(reach, GRID_ROW_LIMIT)), source->row_limit);
    return (struct grid_size){columns, rows, columns < width, rows < height};
}

static void start_governor(struct presenter *presenter)
{
    struct grid_size size = measure_window(presenter);
    presenter->governor =
        governor_start(size.columns * size.rows, presenter->facts.look.colors == COLORS_24BIT);
}

bool presenter_open(struct presenter *presenter, const struct frame_source *source,
                    struct device *device, struct link *link, struct problem *problem)
{
    *presenter = (struct presenter){.source = source,
                                    .device = device,
                                    .link = link,
                                    .logged_in_remotely = address_is_remote(),
                                    .compressed = getenv("GLYPHFIRE_COMPRESSED") != NULL,
                                    .invalid = true,
                                    .counter.since = clock_now()};
    multiplexer_open(&presenter->multiplexer, clock_now());
    start_governor(presenter);
    return painter_choice_open(&presenter->choice, device->terminfo, problem);
}

void presenter_close(struct presenter *presenter)
{
    painter_choice_close(&presenter->choice);
    multiplexer_close(&presenter->multiplexer);
    grid_free(&presenter->grid);
    canvas_free(&presenter->canvas);
    converter_choice_close(&presenter->cells);
}

static bool is_remote(const struct presenter *presenter)
{
    const struct multiplexer *multiplexer = &presenter->multiplexer;
    return multiplexer->program ? multiplexer->attachment != ATTACHED_LOCALLY
                                : presenter->logged_in_remotely;
}

static struct governor_limits limits_for(const struct presenter *presenter,
                                         const struct display *display)
{
    bool automatic = display->detail == DETAIL_AUTO;
    int most_fps = within(FULL_FPS, display->fps);
    bool steady = display->fps <= 0 && is_remote(presenter);
    int chosen = int_clamp(display->detail, DETAIL_LOWEST, DETAIL_HIGH);
    return (struct governor_limits){.bytes_per_second = link_rate(presenter->link),
                                    .fps = steady ? GOVERNOR_STEADY_FPS : most_fps,
                                    .most_fps = link_is_predictable(presenter->link) ? most_fps : 0,
                                    .lowest_detail = automatic ? DETAIL_LOWEST : chosen,
                                    .highest_detail = automatic ? DETAIL_HIGH : chosen};
}

microseconds presenter_refine_at(const struct presenter *presenter, const struct display *display)
{
    struct governor_limits limits = limits_for(presenter, display);
    return governor_refine_at(&presenter->governor, &limits);
}

static void follow_display(struct presenter *presenter, const struct display *display)
{
    presenter->link->cap =
        int_clamp(display->max_rate_kbit, 0, INT32_MAX / BYTES_PER_KBIT) * BYTES_PER_KBIT;

    struct look look = terminfo_look(presenter->device->terminfo, display->look);
    bool recolored = look.colors != presenter->facts.look.colors;
    presenter->facts.look = look;
    if (recolored) {
        presenter->invalid = true;
        start_governor(presenter);
    }
}

static void choose_painter(struct presenter *presenter, enum painter_kind asked)
{
    struct grid_size size = presenter->invalid ? measure_window(presenter) : presenter->grid.size;
    struct painter_needs needs = {.asked = asked,
                                  .colors = presenter->facts.look.colors,
                                  .cells = size.columns * size.rows,
                                  .networked = is_remote(presenter) || presenter->link->cap};
    if (!painter_choice_update(&presenter->choice, needs))
        return;
    presenter->invalid = true;
    /* What frames cost with one painter says little about the other. */
    start_governor(presenter);
}

/* Mono is white on black, unless the terminal has no colours or NO_COLOR forbids them. */
static bool sends_color(const struct presenter *presenter)
{
    return presenter->facts.look.colors != COLORS_MONO ||
           presenter->device->terminfo->natural.colors != COLORS_MONO;
}

static void start_afresh(struct presenter *presenter)
{
    struct grid_size size = measure_window(presenter);
    struct painter *painter = presenter->choice.painter;
    painter->clear(painter, size, &presenter->device->out);
    grid_reset(&presenter->grid, size, sends_color(presenter));
    canvas_resize(&presenter->canvas, size.columns, size.rows);
    presenter->governor.last_detail = -1;
    presenter->invalid = false;
}

static void draw(struct presenter *presenter, const struct frame_request *request, microseconds now)
{
    struct governor_limits limits = limits_for(presenter, &request->display);
    governor_choose(&presenter->governor, &limits, now);
    const struct link *link = presenter->link;
    presenter->facts.detail = presenter->governor.detail;
    presenter->facts.round_trip =
        link->hearing == LINK_HEARD ? link->round_trip + link->hidden.round_trip : -1;
    /* A change of detail may change the glyphs and the colours, and needs no clearing. */
    struct look look = look_at_detail(presenter->facts.look, presenter->facts.detail);
    converter_choice_update(&presenter->cells, request, look);
    canvas_divide(&presenter->canvas, look_division(look));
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
                             grid_compare(&presenter->grid, presenter->cells.converter, canvas),
                             now);
}

/* Returns how many cells changed. */
static int paint(struct presenter *presenter)
{
    const struct canvas *canvas = &presenter->canvas;
    bool slow = link_rate(presenter->link) < AMPLE_CELL_RATE * canvas->columns * canvas->rows;
    int changed = grid_update(&presenter->grid, presenter->cells.converter, canvas);
    struct painter *painter = presenter->choice.painter;
    painter->paint(painter, &presenter->grid, slow && !presenter->compressed,
                   &presenter->device->out);
    if (changed)
        painter_choice_note_link(&presenter->choice, slow && link_is_measured(presenter->link));
    return changed;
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

void presenter_show(struct presenter *presenter, const struct frame_request *request, bool bell)
{
    struct buffer *out = &presenter->device->out;
    size_t start = out->size;
    microseconds began = clock_now(), worked = clock_work();
    follow_display(presenter, &request->display);
    choose_painter(presenter, request->display.painter);
    if (presenter->invalid)
        start_afresh(presenter);
    draw(presenter, request, began);
    if (moved_again(presenter, began))
        draw(presenter, request, began);

    struct frame_cost cost = {.cells = presenter->canvas.columns * presenter->canvas.rows};
    cost.changed_cells = paint(presenter);
    if (presenter->device->modern && out->size - start > TEARING_BYTES)
        synchronize(out, start);
    if (bell)
        buffer_add_string(out, "\a");
    microseconds now = clock_now();
    if (out->size > start) {
        device_query(presenter->device);
        cost.bytes = (int)(out->size - start);
        link_sent(presenter->link, now, cost.bytes);
        tcp_meter_sent(&presenter->multiplexer.meter, now, cost.bytes);
    }
    cost.work = clock_work() - worked;
    governor_note(&presenter->governor, &cost, now);
    frame_counter_add(&presenter->counter, cost.bytes, now, &presenter->facts);
}
