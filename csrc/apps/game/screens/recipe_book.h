// The recipe book: the panel beside a crafting grid that lists what can be made, and fills the
// grid.
#pragma once

#include "apps/game/screens/menu_context.h"
#include "apps/game/screens/recipe_list.h"

enum { BOOK_COLUMNS = 5 };

typedef enum { FILTER_AT_HAND, FILTER_READY, FILTER_ALL, FILTER_COUNT } book_filter_t;

// Zeroed, it is ready for use. Only the filter lasts from one screen to the next.
typedef struct {
    book_filter_t filter;
    char search[64];
    bool is_typing;
    int first_row;
    int last_entry;        // where the focus was, and returns to
    const recipe_t *ghost; // shown in the grid's empty cells, or NULL

    book_entries_t entries;
    bool entries_are_current; // unless the inventory differs from this one
    inventory_t inventory;

    // From the latest pass: the entry that the pointer or the focus is on, or -1.
    int target;
} recipe_book_t;

void recipe_book_reset(recipe_book_t *book);
void recipe_book_free(recipe_book_t *book);

// Starts and ends typing in the search. Call it before anything else sees the event.
void recipe_book_take_typing(recipe_book_t *book, menu_context_t *menu);

// The widget at which the focus enters the book.
int recipe_book_entrance(const recipe_book_t *book, const menu_context_t *menu);

// Its widgets come after the slots', from `ui->side_panel` on.
void recipe_book_run(recipe_book_t *book, menu_context_t *menu, rect_t area);

void recipe_book_paint_ghost(const recipe_book_t *book, const menu_context_t *menu);
void recipe_book_paint_tooltip(const recipe_book_t *book, const menu_context_t *menu);
