// Finds the parts of a chunk's NBT, as any version of Minecraft stores it. The layout is detected
// from the chunk's own tags, never from level.dat, since one region can hold chunks of several
// versions. decode.h turns those parts into blocks.
#pragma once

#include "chunk/column.h"
#include "storage/ids/translator.h"

// Craton's own tag: Unix microseconds, by which a repair tells the newest copy of a chunk.
#define SAVED_AT "CratonSavedAt"

// Craton's own tag: the save format that wrote the chunk. Format 1 left it out.
#define CHUNK_FORMAT "CratonFormat"

// Craton's own tag: 1 if the chunk was edited, or came from a version that counted no
// InhabitedTime.
#define BUILT_ON "CratonBuiltOn"

// Craton's own tag: 1 if the chunk gets random ticks.
#define AWAKE "CratonAwake"

enum { OLD_HEIGHT = 128, OLD_CHUNK_CELLS = PLANE_CELLS * OLD_HEIGHT }; // Alpha's and McRegion's

// The tags point into the chunk's NBT.
typedef struct {
    int data_version; // 0 before 1.9
    nbt_t body;       // the root, or before 1.18 its Level
    bool is_wrapped;  // the body is a Level compound
    nbt_t sections;
    nbt_t column_ids; // before Anvil, in place of sections
    nbt_t block_entities;
    bool is_finished;
    bool is_full;     // it is finished, and Minecraft has nothing to add below y 0 either
    bool is_cratons;  // Craton wrote it, and Minecraft has not rewritten it since
    bool is_format_1; // Craton wrote it in format 1, so its DataVersion may be wrong
} stored_chunk_t;

bool stored_chunk_parse_indexed(const buffer_t *nbt, nbt_index_t *index, stored_chunk_t *chunk,
                                cr_error *error);

static inline bool stored_chunk_parse(const buffer_t *nbt, stored_chunk_t *chunk, cr_error *error) {
    return stored_chunk_parse_indexed(nbt, NULL, chunk, error);
}

// False if the chunk has no blocks in any known layout. A chunk that is newer than every known
// version must also have a palette, or its blocks may have moved to another tag.
bool stored_chunk_has_known_layout(const stored_chunk_t *chunk);

// The position that the chunk states. False if it states none.
bool stored_chunk_position(const stored_chunk_t *chunk, chunk_pos_t *position);

// The heights of the world that it was saved in, as far as one chunk shows them.
extent_t stored_chunk_extent(const stored_chunk_t *chunk);

// The bottom of its lowest section that may hold more than air, and never above y 0.
int stored_chunk_floor(const stored_chunk_t *chunk);

// Whether it has only what a flat generator of air makes: air, plains, and no block entities.
bool stored_chunk_is_empty(const stored_chunk_t *chunk);

// The list of the entities inside it, or NBT_END. Since 1.17, most are in entities/ instead.
nbt_t stored_chunk_entities(const stored_chunk_t *chunk);

// Whether it may hold work that its InhabitedTime has missed. Only Minecraft counts that time, and
// only since 1.6.
bool stored_chunk_may_be_built_on(const stored_chunk_t *chunk);

// A section's block palette, or NBT_END; and its Y, counted in sections.
nbt_t section_palette(nbt_t section);
bool section_y_of(nbt_t section, int *y, cr_error *error);
bool section_y_from_tag(nbt_t tag, int *y, cr_error *error);

static inline int nibble_at(const uint8_t *nibbles, int index) {
    return nibbles ? nibbles[index >> 1] >> 4 * (index & 1) & 0xf : 0;
}

// A cell's index in the arrays of Alpha and McRegion, where y varies fastest.
static inline int old_cell_index(int x, int y, int z) {
    return (x * SECTION_SIZE + z) * OLD_HEIGHT + y;
}
