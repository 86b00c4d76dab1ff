// Whole-buffer compression: deflate in its gzip and zlib containers, and LZ4.
#pragma once

#include "base/buffer.h"
#include "base/error.h"

// The numbers are those of a region file's compression byte.
typedef enum { WRAPPING_GZIP = 1, WRAPPING_ZLIB = 2 } wrapping_t;

enum { INFLATED_SIZE_LIMIT = 64 * 1024 * 1024 };

// Replaces the contents of `inflated`. All of a gzip's members are read. Any other bytes after the
// end of the stream are ignored.
bool inflate_bytes(wrapping_t wrapping, const void *data, size_t size, buffer_t *inflated,
                   cr_error *error);

// The same with a larger limit, which must be 64 MiB times a power of 4. Data past the limit is
// CR_UNSUPPORTED instead of CR_DAMAGED.
bool inflate_up_to(wrapping_t wrapping, const void *data, size_t size, size_t size_limit,
                   buffer_t *inflated, cr_error *error);

// Appends to `deflated`. The first refuses what is too large for inflate_bytes.
bool deflate_bytes(wrapping_t wrapping, const void *data, size_t size, buffer_t *deflated,
                   cr_error *error);
bool deflate_any_size(wrapping_t wrapping, const void *data, size_t size, buffer_t *deflated,
                      cr_error *error);

// The same at a level of libdeflate's, from 1 to 12, where size matters more than time.
bool deflate_at_level(wrapping_t wrapping, int level, const void *data, size_t size,
                      buffer_t *deflated, cr_error *error);

// Like deflate_bytes with WRAPPING_ZLIB. On a chunk's NBT, ISA-L is over three times as fast, and
// its output is a tenth larger.
bool deflate_chunk(const void *data, size_t size, buffer_t *deflated, cr_error *error);

// Checks that a zlib stream inflates, to no more than `size_limit` bytes. Its header and its
// checksum are not looked at.
bool inflates_within(const void *data, size_t size, size_t size_limit, cr_error *error);

// Like inflate_bytes, for the LZ4 stream that Minecraft's servers can be set to write.
bool expand_lz4_stream(const void *data, size_t size, buffer_t *expanded, cr_error *error);
