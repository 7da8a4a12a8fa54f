#include "app/notices.h"

#include "screens/parts/results.h"

void notices_mention(struct screen_stack *stack, struct services *services, ink color,
                     const char *text)
{
    if (stack_top(stack)->type->dialog)
        navigate_remark(&services->navigation, "%s", text);
    else
        messages_say(&services->playfield.messages, color, "%s", text);
}

static void tell_verdict(struct screen_stack *stack, struct services *services)
{
    const struct submission *submission = &services->profile.submission;
    if (submission_is_of(submission, stack_run(stack)))
        return; /* the results show it */
    struct problem words = submission_describe(submission);
    stack->remark.text[0] = '\0';
    if (submission->job->state > BOARD_DONE)
        navigate_failure(&services->navigation, &words);
    else
        notices_mention(stack, services, results_verdict_color(submission), words.text);
}

void notices_show_new(struct screen_stack *stack, struct services *services)
{
    struct run *run = stack_run(stack);
    struct problem problem;
    const char *silence = sound_take_failure(services->sound);
    if (silence)
        navigate_notice(&services->navigation, "%s", silence);
    else if (run && run_take_trouble(run, &problem))
        navigate_failure(&services->navigation, &problem);
    if (submission_take_news(&services->profile.submission))
        tell_verdict(stack, services);
}
