#include "apps/game/ui/name_search.h"

#include "base/ascii.h"
#include "content/item/catalog.h"

static search_query_t normalise(text_t text) {
    search_query_t result = {""};
    for (size_t i = 0; i < text.length && i + 1 < sizeof result.words; i++) {
        const char c = text.data[i];
        result.words[i] = (char)(c == '_' || c == ':' ? ' ' : ascii_lower(c));
    }
    return result;
}

search_query_t search_query(const char *text) { return normalise(text_trim(text_of(text))); }

match_t search_match(const search_query_t *query, const char *name) {
    const size_t length = strlen(query->words);
    if (length == 0) return MATCH_WHOLE;
    const search_query_t plain = normalise(catalog_short_name(text_of(name)));
    if (!strncmp(plain.words, query->words, length))
        return plain.words[length] ? MATCH_START : MATCH_WHOLE;
    match_t worst = MATCH_WORD_STARTS;
    for (text_t rest = text_of(query->words); rest.length > 0;) {
        const text_t word = text_split(&rest, ' ');
        const char *found = memmem(plain.words, strlen(plain.words), word.data, word.length);
        if (!found) return MATCH_NONE;
        if (found > plain.words && found[-1] != ' ') worst = MATCH_ANYWHERE;
    }
    return worst;
}
