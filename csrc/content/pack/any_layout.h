// Opens anything that the pack converter accepts, which is more than a world does: a folder or zip
// in another game's layout, a single PNG, or MC-CPP's block file under any name.
#pragma once

#include "content/pack/pack.h"

// Close it even if this fails.
bool pack_open_any_layout(pack_t *pack, const char *location, const renames_t *renames,
                          findings_t *findings, cr_error *error);
