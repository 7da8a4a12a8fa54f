#include "tty/converter_choice.h"

#include <stdlib.h>

void converter_choice_update(struct converter_choice *choice, const struct frame_request *request,
                             struct look look)
{
    if (choice->converter && look_equal(look, choice->look) &&
        request->palette == choice->palette && request->palette_edition == choice->palette_edition)
        return;
    converter_choice_close(choice);
    *choice = (struct converter_choice){cell_converter_create(request->palette, look), look,
                                        request->palette, request->palette_edition};
}

void converter_choice_close(struct converter_choice *choice)
{
    free(choice->converter);
    choice->converter = NULL;
}
