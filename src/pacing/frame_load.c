#include "pacing/frame_load.h"

#include <stdlib.h>

#include "base/util.h"

/* Each detail against the others. The bytes are a first guess: they vary with glyphs and level. */
static const double byte_shares[LOAD_DETAILS] = {14, 17, 18, 24, 26, 35, 40, 44, 49, 55, 64, 100};
static const double work_shares[LOAD_DETAILS] = {40, 44, 47, 50, 53, 57, 72, 77, 82, 90, 96, 100};

#define GUESSED_CELL_BYTES 2.0
#define STEP_LEARNING 0.25
#define RECENT_MEMORY (150 * MILLISECOND)
#define USUAL_MEMORY (2 * SECOND)
#define LONG_FRAME (30 * MILLISECOND)

struct frame_load frame_load_start(int cells, bool full_color)
{
    struct frame_load load = {.detail = LOAD_DETAILS - 2,
                              .recent_bytes = GUESSED_CELL_BYTES * cells,
                              .usual_bytes = GUESSED_CELL_BYTES * cells,
                              .known_for = RECENT_MEMORY};
    for (int detail = 1; detail < LOAD_DETAILS; detail++)
        load.steps[detail] = byte_shares[detail] / byte_shares[detail - 1];
    if (!full_color)
        load.steps[LOAD_DETAILS - 1] = 1;
    return load;
}

double frame_load_byte_factor(const struct frame_load *load, int detail)
{
    double factor = 1;
    for (int step = load->detail + 1; step <= detail; step++)
        factor *= load->steps[step];
    for (int step = load->detail; step > detail; step--)
        factor /= load->steps[step];
    return factor;
}

static double work_factor(const struct frame_load *load, int detail)
{
    return work_shares[detail] / work_shares[load->detail];
}

double frame_load_work_seconds(const struct frame_load *load, int detail)
{
    return load->work * work_factor(load, detail) / SECOND;
}

/* The frames on either side of a change show nearly the same view, so their sizes compare. */
static void learn_step(struct frame_load *load, int detail, double bytes)
{
    double *step = &load->steps[int_max(detail, load->detail)];
    double seen = detail > load->detail ? bytes / load->last_bytes : load->last_bytes / bytes;
    *step += STEP_LEARNING * (double_min(double_max(seen, 1), 2 * *step) - *step);
}

static void change_detail(struct frame_load *load, int detail, int bytes)
{
    if (abs(detail - load->detail) == 1 && load->last_bytes > 0 && bytes > 0)
        learn_step(load, detail, bytes);
    double factor = frame_load_byte_factor(load, detail);
    load->recent_bytes *= factor;
    load->usual_bytes *= factor;
    load->work *= work_factor(load, detail);
    load->detail = detail;
}

static double blend(double old, double fresh, microseconds age, microseconds memory)
{
    return old + (fresh - old) * (double)age / (double)(age + memory);
}

void frame_load_learn(struct frame_load *load, int detail, const struct frame_cost *cost,
                      microseconds duration)
{
    if (detail != load->detail)
        change_detail(load, detail, cost->bytes);
    load->last_bytes = cost->bytes;
    load->recent_bytes = blend(load->recent_bytes, cost->bytes, duration, RECENT_MEMORY);
    load->usual_bytes = blend(load->usual_bytes, cost->bytes, duration, load->known_for);
    load->known_for = time_min(load->known_for + duration, USUAL_MEMORY);
    /* One frame that also loaded a level does not show a slow machine. */
    double work = double_min((double)cost->work, 2 * load->work + LONG_FRAME);
    load->work = blend(load->work, work, duration, RECENT_MEMORY);
}
