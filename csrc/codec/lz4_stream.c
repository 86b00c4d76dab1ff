// lz4-java's block stream, which is not LZ4's frame format. Each block has a header of a magic
// word, a method, its two sizes and a checksum, and an empty block ends the stream.
#include <lz4.h>
#include <string.h>
#include <xxhash.h>

#include "codec/compress.h"

enum {
    MAGIC_SIZE = 8,
    METHOD_OFFSET = MAGIC_SIZE,
    PACKED_SIZE_OFFSET = 9,
    SIZE_OFFSET = 13,
    CHECKSUM_OFFSET = 17,
    BLOCK_HEADER_SIZE = 21,
    METHOD_MASK = 0xf0,
    METHOD_RAW = 0x10,
    METHOD_LZ4 = 0x20,
    CHECKSUM_MASK = 0x0fffffff,
};

#define CHECKSUM_SEED 0x9747b28cU

static uint32_t load_little_endian(const uint8_t *bytes) {
    return __builtin_bswap32((uint32_t)load_big_endian(bytes, sizeof(uint32_t)));
}

static bool expand_block(const uint8_t *header, uint32_t packed_size, uint8_t *out, uint32_t size) {
    const char *packed = (const char *)header + BLOCK_HEADER_SIZE;
    const int method = header[METHOD_OFFSET] & METHOD_MASK;
    if (method == METHOD_RAW && packed_size == size) {
        memcpy(out, packed, size);
    } else if (method == METHOD_LZ4) {
        const int written = LZ4_decompress_safe(packed, (char *)out, (int)packed_size, (int)size);
        if (written != (int)size) return false;
    } else {
        return false;
    }
    const uint32_t checksum = load_little_endian(header + CHECKSUM_OFFSET);
    return ((XXH32(out, size, CHECKSUM_SEED) ^ checksum) & CHECKSUM_MASK) == 0;
}

bool expand_lz4_stream(const void *data, size_t size, buffer_t *expanded, cr_error *error) {
    expanded->size = 0;
    const uint8_t *at = data;
    const uint8_t *end = at + size;
    while (end - at >= BLOCK_HEADER_SIZE && !memcmp(at, "LZ4Block", MAGIC_SIZE)) {
        const uint32_t packed_size = load_little_endian(at + PACKED_SIZE_OFFSET);
        const uint32_t block_size = load_little_endian(at + SIZE_OFFSET);
        if (block_size == 0) return true;
        if (packed_size > end - at - BLOCK_HEADER_SIZE ||
            block_size > INFLATED_SIZE_LIMIT - expanded->size)
            break;
        uint8_t *out = buffer_extend(expanded, block_size);
        if (!out) return fail_no_memory(error);
        if (!expand_block(at, packed_size, out, block_size)) break;
        at += BLOCK_HEADER_SIZE + packed_size;
    }
    return fail(error, CR_DAMAGED, "the LZ4 data is cut off or corrupt");
}
