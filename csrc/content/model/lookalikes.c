// Each built-in name is a phrase: a few words, of which the last is the noun. A phrase can match
// only a name that has its noun. It gains for each word that the name has, and loses for each that
// it lacks. So dark_planks is like dark_oak_planks, and oreCopper is like copper_ore.
#include "content/model/lookalikes.h"

#include <assert.h>
#include <stdlib.h>

#include "base/ascii.h"
#include "codec/yml.h"

enum {
    NAME_WORD_LIMIT = 8,
    LETTER_LIMIT = 48,  // of one word
    SHORTEST_PIECE = 4, // a shorter word is found in others by chance, as ice is in device
    SHARED_WORD_SCORE = 6,
    MISSING_WORD_SCORE = -4,
    LISTED_NOUN_SCORE = 2,   // for a phrase whose noun is in lookalikes.yml
    LISTED_PHRASE_SCORE = 1, // and then for that file's own phrase
};

typedef struct {
    int ids[NAME_WORD_LIMIT];
    int count;
} words_t;

typedef struct {
    words_t words;
    state_t state;
    bool is_listed;
    int earlier; // the previous phrase that has the same noun, or NO_INDEX
} phrase_t;

typedef struct {
    int last_phrase; // of those whose noun it is, or NO_INDEX
    bool is_listed;
} word_t;

struct lookalikes {
    name_map_t word_ids;
    ARRAY_OF(word_t) words;
    ARRAY_OF(phrase_t) phrases;
};

static void add_word(words_t *words, int id) {
    if (words->count < NAME_WORD_LIMIT) words->ids[words->count++] = id;
}

static text_t singular(text_t word) {
    if (word.length > SHORTEST_PIECE - 1 && word.data[word.length - 2] != 's')
        text_take_suffix(&word, "s");
    return word;
}

static int find_word(const lookalikes_t *lookalikes, text_t word) {
    return name_map_get(&lookalikes->word_ids, singular(word));
}

// MAP_ABSENT if memory ran out.
static int intern_word(lookalikes_t *lookalikes, text_t word) {
    const int known = find_word(lookalikes, word);
    if (known != MAP_ABSENT) return known;
    const int id = lookalikes->words.count;
    if (!array_push(&lookalikes->words, (word_t){.last_phrase = NO_INDEX})) return MAP_ABSENT;
    return name_map_put(&lookalikes->word_ids, singular(word), id) ? id : MAP_ABSENT;
}

// "block" says nothing of a block's looks, so the noun of iron_block is iron.
static bool add_phrase(lookalikes_t *lookalikes, text_t name, state_t state, bool is_listed) {
    phrase_t phrase = {.state = state, .is_listed = is_listed};
    while (name.length > 0) {
        const text_t word = text_split(&name, '_');
        if (text_equals(word, "block")) continue;
        const int id = intern_word(lookalikes, word);
        if (id == MAP_ABSENT) return false;
        add_word(&phrase.words, id);
    }
    if (phrase.words.count == 0) return true;
    assert(lookalikes->words.items);
    word_t *noun = &lookalikes->words.items[phrase.words.ids[phrase.words.count - 1]];
    phrase.earlier = noun->last_phrase;
    noun->last_phrase = lookalikes->phrases.count;
    noun->is_listed |= is_listed;
    return array_push(&lookalikes->phrases, phrase);
}

static bool add_built_in(lookalikes_t *lookalikes, const registry_t *registry, cr_error *error) {
    for (int i = 0; i < registry->defined_block_count; i++) {
        const block_t *block = &registry->blocks[i];
        text_t name = text_of(block->name);
        if (!text_take_prefix(&name, "minecraft:")) continue;
        if (!state_has(registry, block->default_state, TRAIT_VISIBLE)) continue;
        if (!add_phrase(lookalikes, name, block->default_state, false))
            return fail_no_memory(error);
    }
    return true;
}

static bool add_listed(lookalikes_t *lookalikes, const registry_t *registry, yml_t root,
                       cr_error *error) {
    for (int i = 0; i < yml_count(root); i++) {
        const yml_t key = yml_key(root, i);
        const path_t name = path_format("minecraft:%.*s", TEXT_ARGS(yml_text(key)));
        const int block = name_map_get(&registry->block_by_name, text_of(name.text));
        if (block == MAP_ABSENT) return yml_fail(key, error, "no block %s", name.text);
        const state_t state = registry->blocks[block].default_state;
        const yml_t words = yml_item(root, i);
        for (int k = 0; k < yml_count(words); k++)
            if (!add_phrase(lookalikes, yml_text(yml_item(words, k)), state, true))
                return fail_no_memory(error);
    }
    return true;
}

lookalikes_t *lookalikes_load(const registry_t *registry, const char *assets, cr_error *error) {
    yml_file_t file;
    yml_t root;
    if (!yml_open(&file, path_format("%s/data/lookalikes.yml", assets).text, &root, error))
        return NULL;
    lookalikes_t *lookalikes = allocated(calloc(1, sizeof *lookalikes), error);
    bool ok = lookalikes != NULL;
    if (ok) ok = add_built_in(lookalikes, registry, error);
    if (ok) ok = add_listed(lookalikes, registry, root, error);
    yml_close(&file);
    if (ok) return lookalikes;
    lookalikes_free(lookalikes);
    return NULL;
}

void lookalikes_free(lookalikes_t *lookalikes) {
    if (!lookalikes) return;
    name_map_free(&lookalikes->word_ids);
    free(lookalikes->words.items);
    free(lookalikes->phrases.items);
    free(lookalikes);
}

// The longest word that the letters end with, or MAP_ABSENT. It is taken off them.
static int take_last_word(const lookalikes_t *lookalikes, text_t *letters, bool is_at_end) {
    for (size_t start = 0; start < letters->length; start++) {
        const text_t piece = {letters->data + start, letters->length - start};
        const int id = find_word(lookalikes, piece);
        if (id == MAP_ABSENT) continue;
        const bool is_whole = start == 0 && is_at_end;
        const bool is_listed_at_edge =
            lookalikes->words.items[id].is_listed && (start == 0 || is_at_end);
        if (singular(piece).length < SHORTEST_PIECE && !is_whole && !is_listed_at_edge) continue;
        letters->length = start;
        return id;
    }
    return MAP_ABSENT;
}

// Adds the known words of some letters that may be run together, from the last to the first.
static void split_letters(const lookalikes_t *lookalikes, text_t letters, words_t *words) {
    for (bool is_at_end = true; letters.length > 0;) {
        const int id = take_last_word(lookalikes, &letters, is_at_end);
        is_at_end = id != MAP_ABSENT;
        if (is_at_end) add_word(words, id);
        else letters.length--;
    }
}

// The known words of a name, from the last to the first. A capital starts a word.
static words_t split_name(const lookalikes_t *lookalikes, text_t name) {
    words_t words = {0};
    char letters[LETTER_LIMIT];
    size_t start = LETTER_LIMIT;
    for (size_t i = name.length; i-- > 0;) {
        const char lower = ascii_lower(name.data[i]);
        const bool is_letter = lower != ascii_upper(lower);
        if (is_letter) letters[--start] = lower;
        const bool follows_small = i > 0 && name.data[i - 1] != ascii_upper(name.data[i - 1]);
        const bool starts_word = lower != name.data[i] && follows_small;
        if (is_letter && !starts_word && i > 0 && start > 0) continue;
        split_letters(lookalikes, (text_t){&letters[start], LETTER_LIMIT - start}, &words);
        start = LETTER_LIMIT;
    }
    return words;
}

static int score_of(const phrase_t *phrase, const words_t *name) {
    int score = phrase->is_listed ? LISTED_PHRASE_SCORE : 0;
    for (int i = 0; i < phrase->words.count; i++) {
        bool is_shared = false;
        for (int k = 0; k < name->count; k++) is_shared |= name->ids[k] == phrase->words.ids[i];
        score += is_shared ? SHARED_WORD_SCORE : MISSING_WORD_SCORE;
    }
    return score;
}

// Of equal phrases, the one whose noun comes later in the name wins, and then the one that was
// defined first, since the plainest blocks are.
state_t lookalike_of(const lookalikes_t *lookalikes, const registry_t *registry, state_t state) {
    if (state < registry->defined_state_count || registry->fallback_state[state] != STATE_AIR)
        return state;
    text_t name = text_of(registry_block(registry, state)->name);
    if (text_contains(name, ':')) text_split(&name, ':');
    const words_t words = split_name(lookalikes, name);
    int best_score = 1;
    for (int i = words.count - 1; i >= 0; i--) {
        const word_t noun = lookalikes->words.items[words.ids[i]];
        for (int at = noun.last_phrase; at != NO_INDEX;) {
            const phrase_t *phrase = &lookalikes->phrases.items[at];
            const int score = score_of(phrase, &words) + (noun.is_listed ? LISTED_NOUN_SCORE : 0);
            at = phrase->earlier;
            if (score < best_score) continue;
            best_score = score;
            state = phrase->state;
        }
    }
    return state;
}
