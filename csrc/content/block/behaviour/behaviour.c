#include "content/block/behaviour/behaviour.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/definition/properties.h"

enum { LIST_LIMIT = 64, CHOICES_TEXT_SIZE = 256 };

#define DEFAULT_NAMESPACE "minecraft:"

typedef enum {
    KEY_BEHAVIOUR,
    KEY_ORIENT,
    KEY_SUPPORT,
    KEY_BESIDE,
    KEY_JOINED_AT,
    KEY_STURDY,
    KEY_RAISES_POST,
    KEY_STACKS,
    KEY_USE_CYCLES,
    KEY_PLACED_STATE,
    KEY_TAGS,
    KEY_HELD_BY,
    KEY_CONNECTS_TO,
    KEY_WALL_FORM,
    KEY_PICKS_AS,
    KEY_COLUMN,
    KEY_FALLS,
    KEY_HARDENS_INTO,
    KEY_DAMS,
    KEY_CLIMBABLE,
    KEY_HAZARD,
    KEY_SURFACE,
    KEY_SOAKS_INTO,
    KEY_DRIES_INTO,
    KEY_COUNT,
} behaviour_key_t;

// Each list is in the order of its enum, and ends with NULL.
// clang-format off
static const char *const KEYS[KEY_COUNT + 1] = {
    "behaviour", "orient", "support", "beside", "joined_at", "sturdy", "raises_post", "stacks",
    "use_cycles", "placed_state", "tags", "held_by", "connects_to", "wall_form", "picks_as",
    "column", "falls", "hardens_into", "dams", "climbable", "hazard", "surface", "soaks_into",
    "dries_into", NULL};
static const char *const KINDS[] = {
    "none", "stairs", "slab", "connecting", "wall", "gate", "door", "trapdoor", "tall", "bed",
    "chest", "rail", "wire", "snowy", "column", "spike", "skin", "campfire", NULL};
static const char *const ORIENTS[] = {
    "none", "look", "player", "right", "clicked_face", "clicked_block", NULL};
static const char *const SUPPORTS[] = {
    "none", "below", "above", "behind", "ahead", "across", "mount", "mount_ahead", "sides", NULL};
static const char *const BESIDES[] = {"anything", "water", "nothing_solid", NULL};
static const char *const JOINTS[] = {"any", "none", "ends", "flanks", NULL};
static const char *const HAZARDS[] = {"none", "fire", "heat", "thorns", NULL};
static const char *const SURFACES[] = {
    "plain", "ice", "blue_ice", "soul_sand", "honey", "slime", "hay", "bed", "web", NULL};
static const char *const QUALITIES[] = {
    "full_face", "centre", "rim", "solid", "any_block", "still_water", "itself", "anything", NULL};
// clang-format on

static const behaviour_t PLAIN = {
    .is_sturdy = true,
    .stacks = NO_INDEX,
    .use_cycles = NO_INDEX,
    .held_by = {.qualities = 1U << QUALITY_FULL_FACE},
};

// A name that can be checked only when all blocks are known.
typedef struct reference {
    const struct reference *next;
    const char *name;
    bool may_be_tag;
    const char *file;
    int line;
} reference_t;

typedef struct {
    const block_t *block;
    behaviour_t *behaviour;
    arena_t *arena;
    cr_error *error;
    yml_t layers[KEY_COUNT]; // the nearest that has each key
    bool is_inherited[KEY_COUNT];
} reader_t;

static int find_word(const char *const *words, text_t text) {
    for (int i = 0; text.length > 0 && words[i]; i++)
        if (words[i][0] == text.data[0] && text_equals(text, words[i])) return i;
    return NO_INDEX;
}

bool behaviour_has_key(text_t key) { return find_word(KEYS, key) != NO_INDEX; }

void behaviour_suggest_keys(suggester_t *suggester) {
    for (int i = 0; i < KEY_COUNT; i++) suggester_add(suggester, KEYS[i]);
}

const behaviour_t *behaviour_of(const block_t *block) {
    return block->behaviour ? block->behaviour : &PLAIN;
}

static uint64_t tag_hash(text_t name) {
    text_take_prefix(&name, DEFAULT_NAMESPACE);
    uint64_t hash = 0;
    for (size_t i = 0; i < name.length; i++) hash = hash_combine(hash, (uint8_t)name.data[i]);
    return hash;
}

bool tags_contain(tag_set_t tags, uint64_t hash) {
    for (int i = 0; i < tags.count; i++)
        if (tags.hashes[i] == hash) return true;
    return false;
}

// One pass over the keys that are there costs less than a search for each that might be.
static void gather_keys(reader_t *reader, yml_t layer, yml_t mapping, bool is_inherited) {
    for (int i = 0; yml_is_mapping(mapping) && i < yml_count(mapping); i++) {
        const int key = find_word(KEYS, yml_text(yml_key(mapping, i)));
        if (key == NO_INDEX || reader->layers[key].node) continue;
        reader->layers[key] = layer;
        reader->is_inherited[key] = is_inherited;
    }
}

static yml_t value_of(const reader_t *reader, behaviour_key_t key) {
    return reader->layers[key].node ? yml_find(reader->layers[key], KEYS[key]) : (yml_t){0};
}

static bool read_word(reader_t *reader, behaviour_key_t key, const char *const *words, int *word) {
    const yml_t value = value_of(reader, key);
    *word = value.node ? find_word(words, yml_text(value)) : 0;
    if (*word != NO_INDEX) return true;
    char choices[CHOICES_TEXT_SIZE];
    size_t length = 0;
    for (int i = 0; words[i] && length < sizeof choices; i++)
        length += (size_t)snprintf(choices + length, sizeof choices - length, i ? ", %s" : "%s",
                                   words[i]);
    return yml_fail(value, reader->error, "%s must be one of %s, not '%s'", KEYS[key], choices,
                    yml_text(value).data);
}

static bool read_flag(reader_t *reader, behaviour_key_t key, bool *flag) {
    if (!reader->layers[key].node) return true;
    return yml_read_flag(reader->layers[key], KEYS[key], flag, reader->error);
}

static bool read_enums(reader_t *reader) {
    int words[KEY_COUNT] = {0};
    if (!read_word(reader, KEY_BEHAVIOUR, KINDS, &words[KEY_BEHAVIOUR])) return false;
    if (!read_word(reader, KEY_ORIENT, ORIENTS, &words[KEY_ORIENT])) return false;
    if (!read_word(reader, KEY_SUPPORT, SUPPORTS, &words[KEY_SUPPORT])) return false;
    if (!read_word(reader, KEY_BESIDE, BESIDES, &words[KEY_BESIDE])) return false;
    if (!read_word(reader, KEY_JOINED_AT, JOINTS, &words[KEY_JOINED_AT])) return false;
    if (!read_word(reader, KEY_HAZARD, HAZARDS, &words[KEY_HAZARD])) return false;
    if (!read_word(reader, KEY_SURFACE, SURFACES, &words[KEY_SURFACE])) return false;
    behaviour_t *behaviour = reader->behaviour;
    behaviour->kind = (kind_t)words[KEY_BEHAVIOUR];
    behaviour->orient = (orient_t)words[KEY_ORIENT];
    behaviour->support = (support_t)words[KEY_SUPPORT];
    behaviour->beside = (beside_t)words[KEY_BESIDE];
    behaviour->joined_at = (joined_t)words[KEY_JOINED_AT];
    behaviour->hazard = (hazard_t)words[KEY_HAZARD];
    behaviour->surface = (surface_t)words[KEY_SURFACE];
    return true;
}

static bool read_flags(reader_t *reader) {
    behaviour_t *behaviour = reader->behaviour;
    if (!read_flag(reader, KEY_FALLS, &behaviour->falls)) return false;
    if (!read_flag(reader, KEY_DAMS, &behaviour->dams)) return false;
    if (!read_flag(reader, KEY_CLIMBABLE, &behaviour->is_climbable)) return false;
    if (!read_flag(reader, KEY_STURDY, &behaviour->is_sturdy)) return false;
    return read_flag(reader, KEY_RAISES_POST, &behaviour->raises_post);
}

static bool read_property(reader_t *reader, behaviour_key_t key, int *property) {
    const yml_t value = value_of(reader, key);
    if (!value.node || text_equals(yml_text(value), "none")) return true;
    *property = block_find_property(reader->block, yml_text(value));
    if (*property != NO_INDEX || reader->is_inherited[key]) return true;
    return yml_fail(value, reader->error, "%s must name a property of %s, not '%s'", KEYS[key],
                    reader->block->name, yml_text(value).data);
}

static bool read_placed_state(reader_t *reader) {
    const yml_t values = value_of(reader, KEY_PLACED_STATE);
    if (!values.node) return true;
    block_t block = *reader->block;
    if (!properties_read_default(values, &block, reader->is_inherited[KEY_PLACED_STATE],
                                 reader->error))
        return false;
    state_choice_t *placed = &reader->behaviour->placed;
    placed->state = block.default_state;
    for (int i = 0; i < block.property_count; i++)
        if (yml_find(values, block.properties[i].name).node) placed->given |= (uint16_t)(1 << i);
    return true;
}

static const char *full_name(reader_t *reader, text_t name) {
    const path_t full =
        path_format("%s%s", text_contains(name, ':') ? "" : DEFAULT_NAMESPACE, name.data);
    return allocated(arena_string(reader->arena, text_of(full.text)), reader->error);
}

// Records a name, to be checked once all blocks are defined. Names inherited from a class are built
// in, and need no check.
static bool record_reference(reader_t *reader, behaviour_key_t key, yml_t name, bool may_be_tag) {
    if (yml_text(name).length == 0)
        return yml_fail(name, reader->error, "expected a name in %s", KEYS[key]);
    if (reader->is_inherited[key] || key == KEY_TAGS) return true;
    reference_t *reference = arena_alloc(reader->arena, sizeof *reference);
    const char *full = full_name(reader, yml_text(name));
    const char *file = arena_string(reader->arena, text_of(name.file->path.text));
    if (!reference || !full || !file) return fail_no_memory(reader->error);
    *reference =
        (reference_t){reader->behaviour->references, full, may_be_tag, file, yml_line(name)};
    reader->behaviour->references = reference;
    return true;
}

static bool read_block_name(reader_t *reader, behaviour_key_t key, yml_t name, const char **form) {
    if (!name.node) return true;
    if (!record_reference(reader, key, name, false)) return false;
    *form = full_name(reader, yml_text(name));
    return *form != NULL;
}

static bool read_block_names(reader_t *reader) {
    behaviour_t *behaviour = reader->behaviour;
    if (!read_block_name(reader, KEY_WALL_FORM, value_of(reader, KEY_WALL_FORM),
                         &behaviour->wall_form))
        return false;
    if (!read_block_name(reader, KEY_PICKS_AS, value_of(reader, KEY_PICKS_AS),
                         &behaviour->picks_as))
        return false;
    if (!read_block_name(reader, KEY_HARDENS_INTO, value_of(reader, KEY_HARDENS_INTO),
                         &behaviour->hardens_into))
        return false;
    if (!read_block_name(reader, KEY_SOAKS_INTO, value_of(reader, KEY_SOAKS_INTO),
                         &behaviour->soaks_into))
        return false;
    if (!read_block_name(reader, KEY_DRIES_INTO, value_of(reader, KEY_DRIES_INTO),
                         &behaviour->dries_into))
        return false;
    const yml_t column = value_of(reader, KEY_COLUMN);
    if (!column.node) return true;
    const yml_t tip = yml_find(column, "tip");
    const yml_t body = yml_find(column, "body");
    if (!tip.node || !body.node)
        return yml_fail(column, reader->error, "column must be {tip: BLOCK, body: BLOCK}");
    if (!read_block_name(reader, KEY_COLUMN, tip, &behaviour->column_tip)) return false;
    return read_block_name(reader, KEY_COLUMN, body, &behaviour->column_body);
}

// A block's own name is the first of its tags.
static bool read_list(reader_t *reader, behaviour_key_t key, neighbour_test_t *test) {
    const yml_t list = value_of(reader, key);
    const int count = list.node ? yml_count(list) : 0;
    if (!list.node && key != KEY_TAGS) return true;
    if (list.node && (!yml_is_list(list) || count > LIST_LIMIT))
        return yml_fail(list, reader->error, "%s must be a list of at most %d names", KEYS[key],
                        LIST_LIMIT);
    uint64_t *hashes = arena_alloc(reader->arena, (size_t)(count + 1) * sizeof *hashes);
    if (!hashes) return fail_no_memory(reader->error);
    *test = (neighbour_test_t){.tags = {.hashes = hashes}};
    if (key == KEY_TAGS) hashes[test->tags.count++] = tag_hash(text_of(reader->block->name));
    for (int i = 0; i < count; i++) {
        const yml_t name = yml_item(list, i);
        const int quality = find_word(QUALITIES, yml_text(name));
        if (quality == NO_INDEX) {
            if (!record_reference(reader, key, name, true)) return false;
            hashes[test->tags.count++] = tag_hash(yml_text(name));
        } else if (key == KEY_TAGS) {
            return yml_fail(name, reader->error, "'%s' cannot be a tag", QUALITIES[quality]);
        } else {
            test->qualities |= 1U << quality;
        }
    }
    return true;
}

bool behaviour_read(const inheritance_t *inheritance, arena_t *arena, block_t *block,
                    cr_error *error) {
    behaviour_t *behaviour = allocated(arena_alloc(arena, sizeof *behaviour), error);
    if (!behaviour) return false;
    *behaviour = PLAIN;
    block->behaviour = behaviour;
    reader_t reader = {.block = block, .behaviour = behaviour, .arena = arena, .error = error};
    for (int i = 0; i < inheritance->depth; i++) {
        const yml_t layer = inheritance->layers[i];
        yml_t merged = layer;
        for (int depth = 0; merged.node && depth <= MERGE_DEPTH_LIMIT; depth++) {
            gather_keys(&reader, layer, merged, i > 0);
            merged = yml_find(merged, "<<");
        }
    }
    if (!read_enums(&reader)) return false;
    if (!read_flags(&reader)) return false;
    if (!read_placed_state(&reader)) return false;
    if (!read_block_names(&reader)) return false;
    if (!read_property(&reader, KEY_STACKS, &behaviour->stacks)) return false;
    if (!read_property(&reader, KEY_USE_CYCLES, &behaviour->use_cycles)) return false;
    if (!read_list(&reader, KEY_HELD_BY, &behaviour->held_by)) return false;
    if (!read_list(&reader, KEY_CONNECTS_TO, &behaviour->connects_to)) return false;
    neighbour_test_t own = {0};
    if (!read_list(&reader, KEY_TAGS, &own)) return false;
    behaviour->tags = own.tags;
    if (!bind_standard_properties(block, arena, behaviour->property_bindings))
        return fail_no_memory(error);
    return true;
}

static void check_references(const registry_t *registry, const map_t *tags, const reference_t *used,
                             findings_t *findings) {
    for (; used; used = used->next) {
        const text_t name = text_of(used->name);
        const int found = used->may_be_tag ? map_get(tags, tag_hash(name))
                                           : name_map_get(&registry->block_by_name, name);
        if (found == MAP_ABSENT)
            findings_add(findings, FINDING_WARNING, used->file, used->line,
                         "no block is named %s%s", used->may_be_tag ? "or tagged " : "",
                         used->name);
    }
}

bool behaviours_link(registry_t *registry, findings_t *findings, cr_error *error) {
    map_t tags = {0};
    bool ok = true;
    for (int i = 0; i < registry->defined_block_count; i++) {
        const tag_set_t own = behaviour_of(&registry->blocks[i])->tags;
        for (int tag = 0; tag < own.count; tag++) ok &= map_put(&tags, own.hashes[tag], 0);
    }
    for (int i = 0; ok && i < registry->defined_block_count; i++)
        check_references(registry, &tags, behaviour_of(&registry->blocks[i])->references, findings);
    map_free(&tags);
    if (!ok) return fail_no_memory(error);
    return true;
}
