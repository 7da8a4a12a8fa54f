#include "app/casting.h"

#include "app/cast_follow.h"
#include "base/meter.h"
#include "base/util.h"
#include "cast/asciicast.h"

enum { USUAL_FPS = 30, FINAL_HOLD_TICKS = TICKS_PER_SECOND };

struct casting {
    struct screen *screen;
    struct services *services;
    struct asciicast *cast;
    struct meter meter;
    int ticks; /* since the first frame */
};

/* Without the overlay, whose keys mean nothing in a cast. */
static void draw(void *context, struct canvas *canvas, const struct frame_facts *facts)
{
    const struct casting *casting = context;
    casting->screen->type->background(
        casting->screen, casting->services,
        (struct drawing){.canvas = canvas, .facts = facts, .for_cast = true});
}

/* At each tick, since players come, go and change their seats. */
static void follow(struct casting *casting, const char *name)
{
    struct playfield *playfield = &casting->services->playfield;
    int seat = name ? cast_follow_seat(&playfield->lineup->roster, name) : -1;
    if (seat >= 0)
        playfield_follow_seat(playfield, seat);
}

static bool is_frame_due(int ticks, int fps)
{
    return ticks == 0 || ticks * fps / TICKS_PER_SECOND > (ticks - 1) * fps / TICKS_PER_SECOND;
}

/* False if the replay broke. A failed write stops it too, and shows when the cast is closed. */
static bool play(struct casting *casting, const struct cast_plan *plan, struct problem *problem)
{
    const struct navigation *navigation = &casting->services->navigation;
    int fps = casting->services->profile.settings.display.fps;
    struct frame_source source = {.context = casting, .draw = draw};
    for (;; casting->ticks++) {
        follow(casting, plan->follow);
        bool last = !casting->screen->ticking || plan->from + casting->ticks == plan->to;
        if ((last || is_frame_due(casting->ticks, fps > 0 ? fps : USUAL_FPS)) &&
            (!asciicast_add(casting->cast, casting->ticks, &source) || last))
            return true;
        casting->screen->type->tick(casting->screen, casting->services, 0);
        if (navigation->count > 0)
            return problem_set(problem, "%s", navigation->requests[0].words.text);
        meter_show(&casting->meter, "Cast: %s written", text_duration(casting->ticks).text);
    }
}

static struct replay *open_at_start(const char *journal, const struct cast_plan *plan,
                                    struct problem *problem)
{
    struct replay *replay = replay_open(journal, problem);
    if (!replay ||
        (cast_plan_check(plan, replay_length(replay), problem) &&
         replay_seek(replay, plan->from, problem) && cast_follow_check(replay, plan, problem)))
        return replay;
    replay_close(replay);
    return NULL;
}

bool casting_run(struct screen_stack *stack, struct services *services, const char *journal,
                 const struct cast_plan *plan, struct problem *problem)
{
    struct replay *replay = open_at_start(journal, plan, problem);
    if (!replay)
        return false;
    navigate_to(&services->navigation, (struct route){SCREEN_REPLAY, .replay = replay});
    stack_navigate(stack, services);
    services->window = (struct window_facts){.columns = plan->columns, .rows = plan->rows};
    struct frame_request request = {.display = services->profile.settings.display,
                                    .palette = art_palette(services->data.art)};
    struct casting casting = {stack_top(stack), services, asciicast_open(plan, &request, problem),
                              .meter = meter_start()};
    if (!casting.cast)
        return false;
    bool played = play(&casting, plan, problem);
    meter_end(&casting.meter);
    return asciicast_close(casting.cast, casting.ticks + FINAL_HOLD_TICKS, played, problem) &&
           played;
}
