// Matches what a player types against the names of blocks and items.
#pragma once

#include <stddef.h>

// In lower case, with a space for each underscore and colon.
typedef struct {
    char words[256];
} search_query_t;

// From the best to the worst.
typedef enum { MATCH_WHOLE, MATCH_START, MATCH_WORD_STARTS, MATCH_ANYWHERE, MATCH_NONE } match_t;

search_query_t search_query(const char *text);

// An empty query matches every name whole.
match_t search_match(const search_query_t *query, const char *name);
