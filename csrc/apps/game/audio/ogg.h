// Streams Ogg Vorbis files. It uses libvorbis, since stb_vorbis garbles 5.1 sound.
#pragma once

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "os/file.h"

// It must not move while it is open. All zeros is closed.
typedef struct {
    bool is_open;
    bool has_ended;
    int rate;
    file_t file;
    uint64_t offset;
    OggVorbis_File decoder;
} ogg_t;

bool ogg_open(ogg_t *ogg, const char *path, cr_error *error);
void ogg_close(ogg_t *ogg);

// Mixes the file's channels down to one or two, and skips damaged parts. Returns the number of
// frames, which is less than the limit at the end.
int ogg_read(ogg_t *ogg, int channels, int16_t *samples, int frame_limit);
