// A recording's file: a header, and then records that each have a kind and a checksum.
#pragma once

#include "codec/nbt.h"
#include "os/file.h"

enum { RECORDING_VERSION = 2 };

typedef enum {
    RECORD_WORLD = 'W',
    RECORD_STATE = 'S',
    RECORD_CHUNK = 'C',
    RECORD_GAP = 'G', // a chunk that is missing or damaged
    RECORD_TICK = 'T',
    RECORD_KEYFRAME = 'K', // of the ticks since the last one
} record_kind_t;

typedef struct {
    file_t file;
    uint64_t size;
    cr_error failure; // the first; nothing is written after it
} record_writer_t;

bool record_writer_open(record_writer_t *writer, const char *path, cr_error *error);

// Each of these is one write, and frees the buffer. NBT is compressed.
void record_write(record_writer_t *writer, record_kind_t kind, buffer_t *payload);
void record_write_nbt(record_writer_t *writer, record_kind_t kind, buffer_t *nbt);

// Marks the file as finished and syncs it, or reports the first failed write.
bool record_writer_close(record_writer_t *writer, cr_error *error);

typedef struct {
    record_kind_t kind;
    const uint8_t *payload;
    size_t size;
} record_t;

typedef struct {
    buffer_t contents; // up to the end of the last whole record
    size_t offset;
    int version; // of the format
} record_reader_t;

// Reads the file and checks every checksum. Free `contents` afterwards, even on failure.
bool record_reader_open(record_reader_t *reader, const char *path, cr_error *error);

// The record at the offset, or false at the end.
bool record_peek(const record_reader_t *reader, record_t *record);
void record_skip(record_reader_t *reader, record_t record);

// The root points into `storage`.
bool record_read_nbt(record_t record, buffer_t *storage, nbt_t *root, cr_error *error);
