#include "match/client/search.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/helper.h"
#include "match/protocol.h"
#include "match/slot.h"

struct slot_id {
    char text[LOBBY_NAME_SIZE + 16];
};

static struct slot_id id_of(const struct match_search *search, int slot)
{
    struct slot_id id;
    snprintf(id.text, sizeof id.text, slot ? "%s-%d" : "%s", search->key, slot);
    return id;
}

struct match_search search_by_id(const char *id)
{
    struct match_search search = {.slots = 1};
    snprintf(search.key, sizeof search.key, "%s", id);
    return search;
}

static uint64_t digest_of_public(const struct match_terms *terms)
{
    char *wanted =
        memory_format("%d %d %d %d %d %s\n%s", PROTOCOL_VERSION, JOURNAL_FORMAT, RULES_CURRENT,
                      terms->plan.mode, terms->plan.course.mode, terms->path, terms->data);
    uint64_t digest = digest_of(wanted, strlen(wanted));
    free(wanted);
    return digest;
}

struct match_search search_by_terms(const struct match_terms *terms, uint64_t tag)
{
    bool is_private = terms->word[0];
    struct match_search search = {.slots = is_private ? 1 : MATCH_SLOT_LIMIT,
                                  .may_begin = terms->plan.mode != MODE_SOLO,
                                  .tag = tag,
                                  .slot = is_private ? 0 : -1};
    snprintf(search.key, sizeof search.key, "%016" PRIx64,
             is_private ? word_digest(terms->word) : digest_of_public(terms));
    return search;
}

struct slot_choice {
    const struct match_search *search;
    bool full[MATCH_SLOT_LIMIT];
    int best, merit;
};

static int slot_of(const struct match_search *search, const char *id)
{
    size_t length = strlen(search->key);
    long long slot = 0;
    if (strncmp(id, search->key, length) != 0 ||
        (id[length] && !span_to_integer(span_of(id + length + 1), 1, search->slots - 1, &slot)))
        return -1;
    return (int)slot;
}

/* The match that keeps the player's place; or else the one with the most people, and room. */
static void consider_slot(const struct lobby_entry *entry, void *context)
{
    struct slot_choice *choice = context;
    int slot = slot_of(choice->search, entry->id);
    if (slot < 0 || choice->search->refused[slot])
        return;
    bool kept = roster_has_person(&entry->roster, choice->search->tag);
    int merit = entry->people + (kept ? WORLD_PLAYER_LIMIT : 0);
    choice->full[slot] = !kept && entry->people == WORLD_PLAYER_LIMIT;
    if (!choice->full[slot] &&
        (merit > choice->merit || (merit == choice->merit && slot < choice->best))) {
        choice->best = slot;
        choice->merit = merit;
    }
}

static int choose_slot(const struct match_search *search)
{
    struct slot_choice choice = {search, .best = -1, .merit = -1};
    lobby_visit(consider_slot, &choice);
    for (int slot = 0; choice.best < 0 && slot < search->slots; slot++)
        if (!search->refused[slot] && !choice.full[slot])
            choice.best = slot;
    return choice.best;
}

static int fail(struct problem *problem, const char *id)
{
    int cause = errno;
    char *path = slot_path(id, "");
    problem_set(problem, "cannot begin a match at %s: %s", path, strerror(cause));
    free(path);
    return SEARCH_FAILED;
}

/* The process gets the listening socket as its input, and the locked notice as its output. */
static int start_process(struct match_search *search, const char *id, int notice,
                         struct problem *problem)
{
    int listener = slot_listen(id);
    int descriptor = listener < 0 ? -1 : slot_connect(id);
    search_reap(search, true);
    if (descriptor < 0) {
        descriptor = fail(problem, id);
    } else if ((search->child = helper_start((const char *[]){"glyphfire-match", id, NULL},
                                             listener, notice, problem)) < 0) {
        close(descriptor);
        descriptor = SEARCH_FAILED;
    }
    if (listener >= 0)
        close(listener);
    return descriptor;
}

static int begin(struct match_search *search, const char *id, struct problem *problem)
{
    int notice = slot_claim(id);
    if (notice < 0)
        return errno == EAGAIN ? SEARCH_AGAIN : fail(problem, id);
    int descriptor = start_process(search, id, notice, problem);
    if (descriptor < 0)
        slot_release(id, notice);
    else
        close(notice);
    return descriptor;
}

int search_connect(struct match_search *search, struct problem *problem)
{
    if (search->slot < 0 && (search->slot = choose_slot(search)) < 0) {
        problem_set(problem, "All %d matches are full.", search->slots);
        return SEARCH_FAILED;
    }
    struct slot_id id = id_of(search, search->slot);
    int descriptor = slot_connect(id.text);
    if (descriptor >= 0)
        return descriptor;
    return search->may_begin ? begin(search, id.text, problem) : SEARCH_AGAIN;
}

bool search_is_taken(const struct match_search *search)
{
    return search->slot >= 0 && slot_is_taken(id_of(search, search->slot).text);
}

bool search_refuse(struct match_search *search)
{
    if (search->slots == 1)
        return false;
    search->refused[search->slot] = true;
    search->slot = -1;
    return true;
}

void search_reap(struct match_search *search, bool wait)
{
    if (search->child > 0 && waitpid(search->child, NULL, wait ? 0 : WNOHANG) != 0)
        search->child = 0;
}
