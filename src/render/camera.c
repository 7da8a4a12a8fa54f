#include "render/camera.h"

#include "base/util.h"

/* A window flatter than this would show a mere slit of the world, so it sees wider instead. */
#define FLATTEST_ASPECT 2.5f

enum { NARROWEST_DEGREES = 10, WIDEST_DEGREES = 120 };

static float focal_length(float width, int degrees)
{
    struct vector edge = vector_of(angle_heading((angle)((degrees * ANGLE_QUARTER + 90) / 180)));
    return width / 2 * edge.x / edge.y;
}

struct camera camera_make(struct point position, angle facing, int field_of_view_degrees, int width,
                          int height)
{
    struct vector ahead = vector_of(angle_heading(facing));
    float framed = real_min((float)width, (float)height * FLATTEST_ASPECT);
    int degrees = int_clamp(field_of_view_degrees, NARROWEST_DEGREES, WIDEST_DEGREES);
    float focal =
        real_max(focal_length(framed, degrees), focal_length((float)width, WIDEST_DEGREES));
    return (struct camera){
        .position = vector_of(position),
        .ahead = ahead,
        .right = {-ahead.y, ahead.x},
        .eye = EYE_HEIGHT,
        .focal = {focal, focal},
        .middle = (float)width / 2,
        .horizon = (float)height / 2,
    };
}

struct camera camera_divide(struct camera camera, struct division division)
{
    float across = (float)division.across, down = (float)division.down / 2;
    camera.focal = (struct vector){camera.focal.x * across, camera.focal.y * down};
    camera.middle *= across;
    camera.horizon *= down;
    return camera;
}

struct projection camera_project(const struct camera *camera, struct vector point)
{
    struct vector to = {point.x - camera->position.x, point.y - camera->position.y};
    struct projection seen = {.place = point,
                              .depth = to.x * camera->ahead.x + to.y * camera->ahead.y};
    if (seen.depth > 0) {
        seen.scale = camera->focal.y / seen.depth;
        seen.column = camera->middle + (to.x * camera->right.x + to.y * camera->right.y) *
                                           (camera->focal.x / seen.depth);
    }
    return seen;
}
