#include "world/listener.h"

#include <assert.h>

void listeners_add(listeners_t *listeners, listener_t *listener) {
    listener_t **link = &listeners->first;
    while (*link && (*link)->before_read) link = &(*link)->next;
    listener->next = *link;
    listener->link = link;
    if (listener->next) listener->next->link = &listener->next;
    *link = listener;
}

void listeners_remove(listener_t *listener) {
    assert(listener->link && *listener->link == listener);
    *listener->link = listener->next;
    if (listener->next) listener->next->link = listener->link;
    listener->link = NULL;
}
