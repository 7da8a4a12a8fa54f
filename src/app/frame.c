#include "app/frame.h"

#include "tty/inset.h"

/* The screen has laid them out for the last frame's window. */
static bool fits(struct box cells, const struct canvas *canvas)
{
    return cells.left >= 0 && cells.left + cells.width <= canvas->columns && cells.top >= 0 &&
           cells.top + cells.height < canvas->rows;
}

static void paint_sample(struct device *device, const struct samples *samples, struct box cells,
                         struct look look, const struct palette *palette)
{
    struct canvas canvas = {0};
    canvas_resize(&canvas, cells.width, cells.height);
    canvas_divide(&canvas, look_division(look));
    canvas_clear_letters(&canvas);
    samples->draw(samples->context, &canvas);
    inset_paint((struct inset){&canvas, look, palette, cells.left, cells.top}, device->terminfo,
                &device->out);
    canvas_free(&canvas);
}

static void paint_samples(struct presenter *presenter, const struct samples *samples,
                          const struct palette *palette)
{
    struct device *device = presenter->device;
    size_t start = device->out.size;
    for (const struct sample *each = samples->list; each < samples->list + samples->count; each++)
        if (fits(each->cells, &presenter->canvas))
            paint_sample(device, samples, each->cells, terminfo_look(device->terminfo, each->look),
                         palette);
    device_query(device);
    link_sent(presenter->link, clock_now(), (int)(device->out.size - start));
    presenter->invalid = true;
}

void frame_show(struct presenter *presenter, struct detector *detector,
                struct console_palette *console, const struct frame_request *request,
                const struct samples *samples, bool bell)
{
    struct frame_request frame = *request;
    presenter->invalid |= detector_ask(detector, frame.display.look);
    /* Not over SSH, where a dropped link would leave the player's console in our colours. */
    if (detector->findings.console.bright_colors)
        frame.palette = console_palette_update(console, presenter->device, &frame);
    presenter_show(presenter, &frame, bell);
    if (samples->count > 0 && presenter->device->terminfo->ansi)
        paint_samples(presenter, samples, frame.palette);
}
