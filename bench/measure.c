#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"
#include "base/status.h"
#include "support/terminal_checks.h"

enum { LEAST_PICTURE_SIZE = 200 };

/* A program that ignores the link can be this far behind. */
#define LAG_LIMIT (120 * SECOND)

void harness_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(STATUS_FAILED);
}

static int compare_times(const void *a, const void *b)
{
    microseconds first = *(const microseconds *)a, second = *(const microseconds *)b;
    return (first > second) - (first < second);
}

double percentile_ms(microseconds *samples, size_t count, int percent)
{
    if (count == 0)
        return 0;
    qsort(samples, count, sizeof *samples, compare_times);
    size_t index = count * (size_t)percent / 100;
    return (double)samples[index < count ? index : count - 1] / MILLISECOND;
}

void measure_wait(struct rig *rig, microseconds duration)
{
    for (microseconds end = clock_now() + duration; clock_now() < end;)
        rig_step(rig);
}

double measure_cpu_seconds(pid_t pid)
{
    clockid_t clock;
    struct timespec time;
    MUST(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &time) == 0);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double measure_process(pid_t pid, const char *file, const char *name)
{
    char *path = memory_format("/proc/%d/%s", pid, file);
    struct text status;
    struct problem problem;
    MUST(file_read(path, 1 << 16, &status, &problem));
    const char *line = strstr(status.bytes, name);
    MUST(line);
    double value = strtod(line + strlen(name), NULL);
    free(status.bytes);
    free(path);
    return value;
}

void measure_usage(struct usage *sum, pid_t pid)
{
    sum->cpu_seconds += measure_cpu_seconds(pid);
    sum->peak_mib += measure_process(pid, "status", "VmHWM:") / 1024;
    sum->proportional_mib += measure_process(pid, "smaps_rollup", "\nPss:") / 1024;
}

static size_t deflated_size(z_stream *stream, const char *bytes, size_t size)
{
    unsigned char out[1 << 14];
    size_t before = stream->total_out;
    stream->next_in = (const unsigned char *)bytes;
    stream->avail_in = (unsigned)size;
    do {
        stream->next_out = out;
        stream->avail_out = sizeof out;
        deflate(stream, Z_SYNC_FLUSH);
    } while (stream->avail_out == 0);
    return stream->total_out - before;
}

static void count_frames(struct figures *figures, struct text output, const char *mark,
                         double seconds)
{
    z_stream stream = {0};
    MUST(deflateInit(&stream, Z_DEFAULT_COMPRESSION) == Z_OK);
    const char *end = output.bytes + output.size, *previous = NULL;
    size_t previous_size = 0;
    for (const char *frame = output.bytes, *next; frame < end; frame = next) {
        const char *found = memmem(frame, (size_t)(end - frame), mark, strlen(mark));
        size_t size = (size_t)((found ? found : end) - frame);
        next = found ? found + strlen(mark) : end;
        if (previous && size > LEAST_PICTURE_SIZE &&
            (size != previous_size || memcmp(frame, previous, size) != 0))
            figures->fps += 1 / seconds;
        figures->deflated +=
            (double)deflated_size(&stream, frame, (size_t)(next - frame)) / 1000 / seconds;
        previous = frame;
        previous_size = size;
    }
    deflateEnd(&stream);
}

static void find_ages(struct figures *figures, const struct rig *rig, size_t first)
{
    size_t count;
    const struct arrival *arrivals = rig_arrivals(rig, &count);
    microseconds *ages = memory_new(count - first + 1, sizeof *ages);
    for (size_t i = first; i < count; i++)
        ages[i - first] = arrivals[i].age;
    figures->age_ms = percentile_ms(ages, count - first, 50);
    figures->p95_age_ms = percentile_ms(ages, count - first, 95);
    free(ages);
}

static double watch_detail(struct rig *rig, microseconds duration)
{
    int sum = 0, count = 0;
    for (microseconds end = clock_now() + duration; clock_now() < end;) {
        measure_wait(rig, time_min(end - clock_now(), 100 * MILLISECOND));
        int detail = terminal_detail(rig);
        sum += detail >= 0 ? detail : 0;
        count += detail >= 0;
    }
    return count ? (double)sum / count : -1;
}

struct figures measure_stream(struct rig *rig, const char *mark, microseconds duration)
{
    static const char sleeps[] = "\nvoluntary_ctxt_switches:";
    if (rig_status(rig) >= 0)
        harness_fail("the program ended early:\n%s", rig_text(rig));
    pid_t pid = rig_pid(rig);
    size_t first_byte = rig_output(rig).size, first_arrival;
    rig_arrivals(rig, &first_arrival);
    double cpu = measure_cpu_seconds(pid), wakes = measure_process(pid, "status", sleeps);

    double detail = watch_detail(rig, duration);

    double seconds = (double)duration / SECOND;
    struct text output = {rig_output(rig).bytes + first_byte, rig_output(rig).size - first_byte};
    struct figures figures = {.kilobytes = (double)output.size / 1000 / seconds,
                              .detail = detail,
                              .cpu_percent = (measure_cpu_seconds(pid) - cpu) * 100 / seconds,
                              .peak_mib = measure_process(pid, "status", "VmHWM:") / 1024,
                              .wakes = (measure_process(pid, "status", sleeps) - wakes) / seconds};
    count_frames(&figures, output, mark, seconds);
    find_ages(&figures, rig, first_arrival);
    return figures;
}

struct recovery measure_recovery(struct rig *rig, microseconds duration)
{
    size_t first, settled, count;
    microseconds start = clock_now(), oldest = 0, recovered = start;
    rig_arrivals(rig, &first);
    measure_wait(rig, duration / 2);
    rig_arrivals(rig, &settled);
    measure_wait(rig, duration / 2);
    const struct arrival *arrivals = rig_arrivals(rig, &count);
    if (count == settled)
        harness_fail("the picture has stopped:\n%s", rig_text(rig));
    for (size_t i = settled; i < count; i++)
        oldest = time_max(oldest, arrivals[i].age);
    for (size_t i = first; i < settled; i++)
        if (arrivals[i].age > oldest * 3 / 2)
            recovered = arrivals[i].time;
    struct figures figures = {0};
    find_ages(&figures, rig, settled);
    return (struct recovery){(double)(recovered - start) / MILLISECOND, figures.p95_age_ms};
}

static bool has_sent(struct rig *rig, const void *mark)
{
    return memmem(rig_output(rig).bytes, rig_output(rig).size, mark, strlen(mark)) != NULL;
}

microseconds measure_first_frame(struct rig_setup setup, const char *mark)
{
    setup.home = home_new();
    microseconds start = clock_now();
    struct rig *rig = rig_start(setup);
    rig_expect(rig, has_sent, mark, "a first frame");
    microseconds taken = clock_now() - start;
    rig_free(rig);
    home_free(setup.home);
    return taken;
}

struct snapshot {
    int columns, count;
    struct shown_cell *cells;
};

static struct shown_cell cell_at(const struct rig *rig, const struct snapshot *snapshot, int index)
{
    return emulator_cell(rig_emulator(rig), index % snapshot->columns, index / snapshot->columns);
}

static bool has_changed(struct rig *rig, const void *context)
{
    const struct snapshot *snapshot = context;
    int changed = 0;
    for (int i = 0; i < snapshot->count; i++) {
        struct shown_cell now = cell_at(rig, snapshot, i), then = snapshot->cells[i];
        changed += now.code != then.code || now.foreground != then.foreground ||
                   now.background != then.background;
    }
    return changed * 100 > snapshot->count;
}

static bool shows_output_since(const struct rig *rig, microseconds time)
{
    size_t count;
    const struct arrival *arrivals = rig_arrivals(rig, &count);
    return count > 0 && arrivals[count - 1].time - arrivals[count - 1].age >= time;
}

microseconds measure_key_to_picture(struct rig *rig, struct rig_setup setup, const char *key)
{
    int count = setup.columns * setup.rows;
    struct snapshot before = {setup.columns, count, memory_new(count, sizeof *before.cells)};
    microseconds start = clock_now(), reached = start + setup.link.round_trip_ms * MILLISECOND / 2;
    rig_send(rig, key);
    do {
        for (int i = 0; i < count; i++)
            before.cells[i] = cell_at(rig, &before, i);
        rig_step(rig);
    } while (!shows_output_since(rig, reached) && clock_now() < start + LAG_LIMIT);
    rig_expect(rig, has_changed, &before, "the key to change the picture");
    free(before.cells);
    return clock_now() - start;
}

microseconds measure_key_to_text(struct rig *rig, const char *key, const char *text)
{
    microseconds start = clock_now();
    rig_send(rig, key);
    rig_expect_text(rig, text);
    return clock_now() - start;
}

void measure_pauses(struct rig *rig, microseconds *samples, int count)
{
    for (int i = 0; i < count; i++) {
        rig_release(rig);
        samples[i] = measure_key_to_text(rig, "p", "Paused");
        rig_send(rig, "p");
        rig_expect_no_text(rig, "Paused");
        terminal_turn(rig);
        measure_wait(rig, 2 * SECOND);
    }
}
