#include "workshop/starter.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "workshop/edited_file.h"

static const char starter[] = "; Change something, and save.\n"
                              "; levels.md, in the game's docs, has\n"
                              "; the whole format.\n"
                              "\n"
                              "name: My Level\n"
                              "story: The key is up the stairs.\n"
                              "par: 45\n"
                              "kit: shotgun, shells 8\n"
                              "wall: stone\n"
                              "floor: floor-flagstone\n"
                              "ceiling: ceiling-beam\n"
                              "door: door-wood\n"
                              "\n"
                              "; Symbols of your own.\n"
                              "= = wall stone-banner\n"
                              "k = soldier, ambush, facing north\n"
                              "\n"
                              "; Tiles are X,Y; the top left is 0,0.\n"
                              "area 7,0 to 16,7: wall brick, floor floor-grass, ceiling sky\n"
                              "area 13,1 to 15,6: floor floor-paving\n"
                              "\n"
                              "; # wall   . floor   > start   X exit\n"
                              "; | door   R red door   r its key\n"
                              "; g guard   + health   F brazier\n"
                              "map:\n"
                              "#################\n"
                              "#....F#P......g.#\n"
                              "#.....=.........#\n"
                              "#.>...|........r#\n"
                              "#.....=.........#\n"
                              "#+...F#........e#\n"
                              "#######P.......c#\n"
                              "#########R#######\n"
                              "#######.....#####\n"
                              "#######k.*.$#####\n"
                              "#########X#######\n"
                              "end\n"
                              "\n"
                              "; Heights, in eighths of a tile:\n"
                              "; 0 to 9, then a to z.\n"
                              "; A step rises 2 at most.\n"
                              "floors:\n"
                              "#################\n"
                              "#.....#......444#\n"
                              "#.....#....13444#\n"
                              "#..........13444#\n"
                              "#.....#....13444#\n"
                              "#.....#......444#\n"
                              "#######......444#\n"
                              "#########.#######\n"
                              "#######.....#####\n"
                              "#######.....#####\n"
                              "#################\n"
                              "end\n"
                              "\n"
                              "ceilings:\n"
                              "#################\n"
                              "#.....#eeeeeeeee#\n"
                              "#.....#eeeeeeeee#\n"
                              "#......eeeeeeeee#\n"
                              "#.....#eeeeeeeee#\n"
                              "#.....#eeeeeeeee#\n"
                              "#######eeeeeeeee#\n"
                              "#########.#######\n"
                              "#######.....#####\n"
                              "#######.....#####\n"
                              "#################\n"
                              "end\n";

/* False, with errno, on failure. */
static bool create(const char *path)
{
    int descriptor = file_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return false;
    bool written = file_write_all(descriptor, starter, sizeof starter - 1);
    if (close(descriptor) == 0 && written)
        return true;
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

bool starter_ensure(const char *path, struct problem *problem)
{
    if (access(path, F_OK) != 0 && !create(path) && errno != EEXIST)
        return problem_set(problem, "cannot create %s: %s", path, strerror(errno));
    struct edited_file file;
    edited_file_start(&file, path);
    bool readable = file.text.bytes;
    if (!readable)
        *problem = file.failure;
    edited_file_free(&file);
    return readable;
}
