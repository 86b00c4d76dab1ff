// Ogg Vorbis files, through stb_vorbis.
#pragma once

#include "base/file.h"

typedef struct {
    buffer_t bytes;
    struct stb_vorbis *decoder; // NULL while closed
    int rate;
    int channels;
} ogg_t;

bool ogg_open(ogg_t *ogg, const char *path, cr_error *error);
void ogg_close(ogg_t *ogg);

// Mixes the file's channels to one or two. Returns the number of frames, which is short at the end.
int ogg_read(ogg_t *ogg, int channels, int16_t *samples, int frame_limit);
