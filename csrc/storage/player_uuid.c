#include "storage/player_uuid.h"

#include <inttypes.h>
#include <stdio.h>

uuid_text_t player_uuid(nbt_t player) {
    enum { TAG_INTS, TAG_MOST, TAG_LEAST, TAG_COUNT };
    static const text_t NAMES[TAG_COUNT] = {TEXT_LITERAL("UUID"), TEXT_LITERAL("UUIDMost"),
                                            TEXT_LITERAL("UUIDLeast")};
    nbt_t tags[TAG_COUNT];
    nbt_find_each(player, NAMES, TAG_COUNT, tags);
    uint64_t high = (uint64_t)nbt_integer(tags[TAG_MOST], 0);
    uint64_t low = (uint64_t)nbt_integer(tags[TAG_LEAST], 0);
    const nbt_t ints = tags[TAG_INTS];
    if (ints.type == NBT_INT_ARRAY && nbt_count(ints) == 4) {
        high = load_big_endian(nbt_array_bytes(ints), sizeof high);
        low = load_big_endian(nbt_array_bytes(ints) + sizeof high, sizeof low);
    }
    uuid_text_t uuid;
    snprintf(uuid.text, sizeof uuid.text, "%08x-%04x-%04x-%04x-%012" PRIx64, (unsigned)(high >> 32),
             (uint16_t)(high >> 16), (uint16_t)high, (uint16_t)(low >> 48), low & 0xffffffffffff);
    return uuid;
}
