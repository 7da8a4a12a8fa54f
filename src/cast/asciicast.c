#include "cast/asciicast.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/json.h"
#include "game/fixed.h"
#include "tty/painter.h"

struct asciicast {
    const char *path;
    FILE *file;
    struct terminfo terminfo;
    struct frame_facts facts;
    struct canvas canvas;
    struct cell_converter *converter;
    struct grid grid;
    struct painter *painter;
    struct buffer bytes; /* of the next event */
};

static bool fail(const char *path, struct problem *problem)
{
    return problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

/* The terminal that will play it is unknown, so nothing is taken from the one that makes it. */
static void start_picture(struct asciicast *cast, const struct cast_plan *plan,
                          const struct frame_request *request)
{
    const struct display *display = &request->display;
    cast->terminfo.erases_in_color = false;
    cast->terminfo.natural = (struct look){COLORS_256, GLYPHS_QUADRANTS};
    cast->facts = (struct frame_facts){.look = terminfo_look(&cast->terminfo, display->look),
                                       .detail = display->detail == DETAIL_AUTO ? DETAIL_HIGH
                                                                                : display->detail};
    struct look look = look_at_detail(cast->facts.look, cast->facts.detail);
    struct grid_size size = {
        .columns = plan->columns, .rows = plan->rows, .right_margin = true, .bottom_margin = true};
    canvas_resize(&cast->canvas, size.columns, size.rows);
    canvas_divide(&cast->canvas, look_division(look));
    cast->converter = cell_converter_create(request->palette, look);
    grid_reset(&cast->grid, size, true);
    cast->painter = direct_painter_open(&cast->terminfo);
    buffer_add_sequence(&cast->bytes, &cast->terminfo.hide_cursor);
    cast->painter->clear(cast->painter, size, &cast->bytes);
}

static FILE *create(const char *path)
{
    int descriptor = file_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    return descriptor < 0 ? NULL : fdopen(descriptor, "w");
}

struct asciicast *asciicast_open(const struct cast_plan *plan, const struct frame_request *request,
                                 struct problem *problem)
{
    struct asciicast *cast = memory_new(1, sizeof *cast);
    cast->path = plan->path;
    if (terminfo_load_named(&cast->terminfo, "xterm-256color", true, problem) &&
        !(cast->file = strcmp(plan->path, "-") == 0 ? stdout : create(plan->path)))
        fail(plan->path, problem);
    if (!cast->file) {
        terminfo_free(&cast->terminfo);
        free(cast);
        return NULL;
    }
    fprintf(cast->file,
            "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": \"%s\"}}\n",
            plan->columns, plan->rows, cast->terminfo.name);
    start_picture(cast, plan, request);
    return cast;
}

static void put_event(struct asciicast *cast, int ticks)
{
    *buffer_reserve(&cast->bytes, 1) = '\0';
    long long thousandths = 1000LL * ticks / TICKS_PER_SECOND;
    fprintf(cast->file, "[%lld.%03lld, \"o\", ", thousandths / 1000, thousandths % 1000);
    json_put_string(cast->file, cast->bytes.bytes);
    fputs("]\n", cast->file);
    cast->bytes.size = 0;
}

bool asciicast_add(struct asciicast *cast, int ticks, const struct frame_source *source)
{
    canvas_clear_letters(&cast->canvas);
    source->draw(source->context, &cast->canvas, &cast->facts);
    grid_update(&cast->grid, cast->converter, &cast->canvas);
    cast->painter->paint(cast->painter, &cast->grid, true, &cast->bytes);
    if (cast->bytes.size > 0)
        put_event(cast, ticks);
    return !ferror(cast->file);
}

/* Leaves the last frame standing, with the cursor in its last row for the shell to go on from. */
static void put_ending(struct asciicast *cast, int ticks)
{
    struct sequence move = terminfo_expand(terminfo_string("cup"), cast->canvas.rows - 1, 0);
    buffer_add_sequence(&cast->bytes, &cast->terminfo.reset);
    buffer_add_sequence(&cast->bytes, &move);
    buffer_add_sequence(&cast->bytes, &cast->terminfo.show_cursor);
    put_event(cast, ticks);
}

bool asciicast_close(struct asciicast *cast, int ticks, bool keep, struct problem *problem)
{
    put_ending(cast, ticks);
    bool written = (fflush(cast->file) == 0 && !ferror(cast->file)) || fail(cast->path, problem);
    if (cast->file != stdout) {
        written = (fclose(cast->file) == 0 || fail(cast->path, problem)) && written;
        if (!written || !keep)
            remove(cast->path);
    }
    cast->painter->close(cast->painter);
    grid_free(&cast->grid);
    canvas_free(&cast->canvas);
    terminfo_free(&cast->terminfo);
    free(cast->converter);
    free(cast->bytes.bytes);
    free(cast);
    return written;
}
