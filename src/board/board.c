#include "board/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "board/call.h"
#include "journal/format.h"
#include "journal/saves.h"

#define RETRY_PAUSE SECOND
/* Several times what the longest journal takes to re-simulate on a slow machine. */
#define CALL_TIME_LIMIT (300 * SECOND)

enum { TOKEN_TRIES = 3 };

enum board_step { STEP_SALT, STEP_SUBMIT, STEP_LIST, STEP_FETCH, STEP_REMOVE };

struct board_task {
    struct board_job job; /* first, so that a job's address is its task's */
    struct board_task *next;
    enum board_step step;
    char *line; /* of the step's request */
    microseconds due;
    bool released;

    char *path, *name; /* of a submission */
    struct text journal;
    int token_tries;
};

struct board {
    struct board_setup setup;
    struct board_task *tasks;
    struct board_task *active; /* the one that `call` is for */
    struct board_call call;
    microseconds deadline;
};

static bool is_pending(const struct board_task *task)
{
    return task->job.state == BOARD_WORKING || task->job.state == BOARD_WAITING;
}

static void set_step(struct board_task *task, enum board_step step, char *line)
{
    free(task->line);
    task->step = step;
    task->line = line;
}

static void ask_for_salt(struct board_task *task)
{
    set_step(task, STEP_SALT, memory_format("salt\n"));
}

/* A journal with no result goes too: the keeper is the one to say what is wrong with it. */
static void ask_to_submit(struct board_task *task, const char *salt)
{
    struct mark end = {0};
    format_find_mark(task->journal, &end);
    int seconds = end.ticks / TICKS_PER_SECOND;
    char token[DIGEST_SIZE];
    protocol_token(end.score, seconds, salt, token);
    set_step(task, STEP_SUBMIT,
             memory_format("submit %d %d %s %zu %s\n", end.score, seconds, token,
                           task->journal.size, task->name));
}

static bool take_entries(struct entries *entries, long long count, struct text body)
{
    struct lines lines = lines_start(body.bytes, body.size);
    struct span line;
    while (entries->count < BOARD_ROWS && lines_next(&lines, &line))
        if (!protocol_get_entry(line, &entries->rows[entries->count++]))
            return false;
    return entries->count == count;
}

static bool take_answer(struct board_task *task, struct board_reply reply)
{
    struct board_job *job = &task->job;
    long long number, id;
    if (task->step == STEP_SALT) {
        ask_to_submit(task, reply.words.start);
        return true;
    }
    job->state = BOARD_DONE;
    if (task->step == STEP_REMOVE)
        return true;
    if (!protocol_take_number(&reply.words, JOURNAL_SIZE_LIMIT, &number))
        return false;
    if (task->step == STEP_LIST)
        return take_entries(&job->entries, number, reply.body);
    if (task->step == STEP_FETCH) {
        job->journal = (struct text){memory_new(reply.body.size + 1, 1), reply.body.size};
        memcpy(job->journal.bytes, reply.body.bytes, reply.body.size);
        return reply.body.size == (size_t)number;
    }
    if (!protocol_take_number(&reply.words, INT64_MAX, &id))
        return false;
    job->rank = (int)number;
    job->id = id;
    return true;
}

static void take_reply(struct board_task *task, struct board_reply reply, microseconds now)
{
    struct board_job *job = &task->job;
    if (reply.verdict == VERDICT_OK) {
        if (!take_answer(task, reply)) {
            job->state = BOARD_FAILED;
            problem_set(&job->problem, "the answer of glyphfire-scores makes no sense");
        }
        return;
    }
    problem_set(&job->problem, "%.*s", reply.words.length, reply.words.start);
    if (reply.verdict == VERDICT_LATER) {
        job->state = BOARD_WAITING;
        task->due = now + RETRY_PAUSE;
    } else if (reply.verdict == VERDICT_TOKEN && ++task->token_tries < TOKEN_TRIES) {
        ask_for_salt(task); /* midnight has passed since the last */
    } else {
        job->state = reply.verdict == VERDICT_REFUSED ? BOARD_REFUSED : BOARD_FAILED;
    }
}

static void end_call(struct board *board)
{
    board_call_end(&board->call);
    board->active = NULL;
}

static bool follow_call(struct board *board, microseconds now)
{
    struct board_task *task = board->active;
    enum board_state before = task->job.state;
    if (board_call_read(&board->call))
        take_reply(task, board_call_reply(&board->call), now);
    else if (now >= board->deadline)
        take_reply(task,
                   (struct board_reply){VERDICT_LATER, span_of("the leaderboard is slow"), {0}},
                   now);
    else
        return false;
    end_call(board);
    bool decided = task->job.state == BOARD_DONE || task->job.state == BOARD_REFUSED;
    if (decided && task->path && board->setup.saves)
        saves_settle(board->setup.saves, task->path);
    return task->job.state != before;
}

static bool start_next(struct board *board, microseconds now)
{
    bool changed = false;
    for (struct board_task *task = board->tasks; task && !board->active; task = task->next) {
        if (!is_pending(task) || task->due > now)
            continue;
        struct text body = task->step == STEP_SUBMIT ? task->journal : (struct text){0};
        if (board_call_start(&board->call, &board->setup, task->line, body, &task->job.problem)) {
            board->active = task;
            board->deadline = now + CALL_TIME_LIMIT;
        } else {
            task->job.state = BOARD_FAILED;
            changed = true;
        }
    }
    return changed;
}

/* Frees what is released, but for a submission that is under way; or with `all`, everything. */
static void sweep(struct board *board, bool all)
{
    for (struct board_task **link = &board->tasks; *link;) {
        struct board_task *task = *link;
        if (!all && (!task->released || (task->path && is_pending(task)))) {
            link = &task->next;
            continue;
        }
        if (task == board->active)
            end_call(board);
        *link = task->next;
        free(task->job.journal.bytes);
        free(task->journal.bytes);
        free(task->line);
        free(task->path);
        free(task->name);
        free(task);
    }
}

static struct board_task *add_task(struct board *board)
{
    struct board_task **link = &board->tasks;
    while (*link)
        link = &(*link)->next;
    return *link = memory_new(1, sizeof **link);
}

struct board *board_open(struct board_setup setup)
{
    struct board *board = memory_new(1, sizeof *board);
    board->setup = setup;
    return board;
}

void board_close(struct board *board)
{
    if (board)
        sweep(board, true);
    free(board);
}

bool board_is_submitting(const struct board *board, const char *path)
{
    for (const struct board_task *task = board->tasks; task; task = task->next)
        if (task->path && is_pending(task) && (!path || strcmp(task->path, path) == 0))
            return true;
    return false;
}

struct board_job *board_submit(struct board *board, const char *path, const char *name)
{
    struct board_task *task = add_task(board);
    task->path = memory_format("%s", path);
    task->name = memory_format("%s", name);
    ask_for_salt(task);
    if (!name_check(name, &task->job.problem) ||
        !file_read(path, JOURNAL_SIZE_LIMIT, &task->journal, &task->job.problem))
        task->job.state = BOARD_FAILED;
    return &task->job;
}

struct board_job *board_list(struct board *board, struct board_query query)
{
    struct board_task *task = add_task(board);
    set_step(task, STEP_LIST,
             memory_format("%s %d\n", query.recent ? "recent" : "list", query.day));
    return &task->job;
}

struct board_job *board_fetch(struct board *board, int64_t id)
{
    struct board_task *task = add_task(board);
    set_step(task, STEP_FETCH, memory_format("fetch %lld\n", (long long)id));
    return &task->job;
}

struct board_job *board_remove(struct board *board, int64_t id)
{
    struct board_task *task = add_task(board);
    set_step(task, STEP_REMOVE, memory_format("remove %lld\n", (long long)id));
    return &task->job;
}

void board_release(struct board *board, struct board_job *job)
{
    if (job)
        ((struct board_task *)job)->released = true;
    sweep(board, false);
}

int board_descriptor(const struct board *board)
{
    return board->active ? board->call.descriptor : -1;
}

microseconds board_wake_at(const struct board *board)
{
    if (board->active)
        return board->deadline;
    microseconds soonest = NEVER;
    for (const struct board_task *task = board->tasks; task; task = task->next)
        if (is_pending(task) && task->due < soonest)
            soonest = task->due;
    return soonest;
}

bool board_wake(struct board *board, microseconds now)
{
    bool changed = board->active && follow_call(board, now);
    changed |= start_next(board, now);
    sweep(board, false);
    return changed;
}
