#include "render/gl/pass_timer.h"

void pass_timer_open(pass_timer_t *timer) {
    *timer = (pass_timer_t){0};
    glGenQueries(TIMED_PASS_COUNT + 1, timer->queries);
}

void pass_timer_close(pass_timer_t *timer) {
    glDeleteQueries(TIMED_PASS_COUNT + 1, timer->queries);
    *timer = (pass_timer_t){0};
}

void pass_timer_start_frame(const pass_timer_t *timer) {
    if (timer) glQueryCounter(timer->queries[0], GL_TIMESTAMP);
}

void pass_timer_end_pass(const pass_timer_t *timer, timed_pass_t pass) {
    if (timer) glQueryCounter(timer->queries[pass + 1], GL_TIMESTAMP);
}

void pass_timer_collect(pass_timer_t *timer) {
    GLint64 nanoseconds[TIMED_PASS_COUNT + 1] = {0};
    for (int i = 0; i <= TIMED_PASS_COUNT; i++)
        glGetQueryObjecti64v(timer->queries[i], GL_QUERY_RESULT, &nanoseconds[i]);
    for (int i = 0; i < TIMED_PASS_COUNT; i++)
        timer->seconds[i] += (double)(nanoseconds[i + 1] - nanoseconds[i]) * 1e-9;
}
