// The Sponge schematic, versions 1 to 3: a palette of state strings, and a varint for each cell,
// with x varying fastest and then z. Biomes are stored alike: for each column in version 2, and for
// each cell in version 3, which also wraps the tags of entities and block entities.
#pragma once

#include "storage/structure/formats.h"

// The most tools read version 2.
enum { USUAL_SCHEM_VERSION = 2, NEWEST_SCHEM_VERSION = 3 };

enum { VARINT_BITS = 7, VARINT_CONTINUES = 1 << VARINT_BITS, VARINT_SIZE_LIMIT = 5 };
