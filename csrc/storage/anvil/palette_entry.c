#include "storage/anvil/palette_entry.h"

#include "storage/level/level.h"
#include "storage/upgrade/versions.h"

// Minecraft renamed chain to iron_chain, but the registry has both. This tag, which Minecraft
// ignores, marks a name that must not be renamed on loading, so that each comes back as itself.
#define FINAL_NAME "CratonFinalName"

static nbt_t find_either(nbt_t compound, const char *first, const char *second) {
    const nbt_t found = nbt_find(compound, first);
    return found.type != NBT_END ? found : nbt_find(compound, second);
}

nbt_t palette_entry_unwrap(nbt_t entry) {
    const nbt_t inner = nbt_find(entry, "");
    return inner.type != NBT_END ? inner : entry;
}

bool palette_entry_read(nbt_t entry, state_name_t *name, cr_error *error) {
    entry = palette_entry_unwrap(entry);
    const nbt_t block = entry.type == NBT_STRING ? entry : find_either(entry, "Name", "id");
    *name = (state_name_t){.block = nbt_string(block),
                           .is_final = nbt_integer(nbt_find(entry, FINAL_NAME), 0) != 0};
    if (name->block.length == 0) return fail(error, CR_DAMAGED, "its name is empty");
    nbt_t property;
    for (nbt_cursor_t cursor = nbt_children(find_either(entry, "Properties", "properties"));
         nbt_next(&cursor, &property);) {
        if (name->pair_count == PROPERTY_LIMIT)
            return fail(error, CR_UNSUPPORTED, "%.*s has more than %d properties",
                        TEXT_ARGS(name->block), PROPERTY_LIMIT);
        if (property.type != NBT_STRING || !property.name.data)
            return fail(error, CR_DAMAGED, "a property of %.*s is not text",
                        TEXT_ARGS(name->block));
        name->pairs[name->pair_count++] = (property_pair_t){property.name, nbt_string(property)};
    }
    return true;
}

void palette_entry_put_name(buffer_t *out, const state_name_t *name, int data_version) {
    const bool is_lower_case = data_version >= VERSION_26_3;
    nbt_put_text(out, is_lower_case ? "id" : "Name", name->block);
    if (name->is_final) nbt_put_integer(out, FINAL_NAME, NBT_BYTE, 1);
    if (name->pair_count > 0) {
        nbt_begin_compound(out, is_lower_case ? "properties" : "Properties");
        for (int i = 0; i < name->pair_count; i++)
            nbt_put_text(out, name->pairs[i].key.data, name->pairs[i].value);
        nbt_end_compound(out);
    }
    nbt_end_compound(out);
}

void palette_entry_put(buffer_t *out, const registry_t *registry, state_t state) {
    const state_name_t name = state_name_of(registry, state);
    palette_entry_put_name(out, &name, DATA_VERSION);
}
