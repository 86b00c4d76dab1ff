#include "world/listener.h"

#include <assert.h>

void listeners_add(listeners_t *listeners, listener_t *listener) {
    listener->next = listeners->first;
    listeners->first = listener;
}

void listeners_remove(listeners_t *listeners, listener_t *listener) {
    listener_t **link = &listeners->first;
    while (*link != listener) {
        assert(*link);
        link = &(*link)->next;
    }
    *link = listener->next;
}
