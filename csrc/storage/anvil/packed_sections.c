#include "storage/anvil/packed_sections.h"

void packed_sections_init(packed_sections_t *packed, block_column_t *column,
                          const registry_t *registry) {
    packed->column = column;
    packed->registry = registry;
    packed->remaining = 0;
    packed->has_failed = false;
}

void packed_sections_unpack(packed_sections_t *packed, int section) {
    const packed_section_t *cells = packed_section(packed, section);
    if (!cells) return;
    _Alignas(SHARED_ALIGNMENT) uint8_t indices[SECTION_CELLS];
    PICK_KERNEL(unpack_indices)(cells->indices, indices);
    if (!block_column_set_indexed(packed->column, packed->registry, section, &cells->palette,
                                  indices))
        packed->has_failed = true;
    packed->remaining &= ~(UINT64_C(1) << section);
}
