#include "apps/game/audio/ogg.h"

#include <errno.h>
#include <math.h>

#include "base/numbers.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };

static size_t read_bytes(void *data, size_t item_size, size_t count, void *context) {
    ogg_t *ogg = context;
    size_t size = item_size * count;
    cr_error ignored;
    const bool ok = file_read_at(&ogg->file, ogg->offset, data, &size, &ignored);
    errno = ok ? 0 : EIO; // the decoder uses errno to tell a failure from the end
    if (!ok) return 0;
    ogg->offset += size;
    return size / item_size;
}

static bool start_decoder(ogg_t *ogg, cr_error *error) {
    const int result =
        ov_open_callbacks(ogg, &ogg->decoder, NULL, 0, (ov_callbacks){.read_func = read_bytes});
    if (result == OV_EREAD) return fail(error, CR_IO_FAILED, "it cannot be read");
    if (result != 0) return fail(error, CR_DAMAGED, "it is damaged, or is not Ogg Vorbis");
    const long rate = ov_info(&ogg->decoder, -1)->rate;
    ogg->rate = (int)rate;
    if (rate >= LOWEST_RATE && rate <= HIGHEST_RATE) return true;
    ov_clear(&ogg->decoder);
    return fail(error, CR_UNSUPPORTED, "its rate, %ld Hz, cannot be played", rate);
}

bool ogg_open(ogg_t *ogg, const char *path, cr_error *error) {
    *ogg = (ogg_t){0};
    if (!file_open(&ogg->file, path, FILE_READ, error)) return false;
    ogg->is_open = start_decoder(ogg, error);
    if (ogg->is_open) return true;
    file_close(&ogg->file);
    return fail_within(error, "%s", path);
}

void ogg_close(ogg_t *ogg) {
    if (!ogg->is_open) return;
    ov_clear(&ogg->decoder);
    file_close(&ogg->file);
    ogg->is_open = false;
}

// Downmixes one frame: the mean of its channels, except those on the side `left_out`, which is 'L'
// or 'R'. SIDES has Vorbis's channel order for each channel count.
static int16_t mix(float *const *planes, int channels, int frame, char left_out) {
    static const char *const SIDES[] = {"",      "C",      "LR",      "LCR",     "LRLR",
                                        "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};
    float sum = 0, count = 0;
    for (int i = 0; i < channels; i++) {
        if (channels < COUNT_OF(SIDES) && SIDES[channels][i] == left_out) continue;
        sum += planes[i][frame];
        count++;
    }
    return (int16_t)(fmaxf(-1, fminf(sum / count, 1)) * INT16_MAX);
}

// A chained file is cut off where its sample rate changes, since an OpenAL queue has only one rate.
int ogg_read(ogg_t *ogg, int channels, int16_t *samples, int frame_limit) {
    const char *left_out = channels == 2 ? "RL" : "-";
    int total = 0;
    while (total < frame_limit && !ogg->has_ended) {
        float **planes = NULL;
        const int frames = (int)ov_read_float(&ogg->decoder, &planes, frame_limit - total, NULL);
        if (frames == OV_HOLE) continue;
        const vorbis_info *info = ov_info(&ogg->decoder, -1);
        ogg->has_ended = frames <= 0 || info->rate != ogg->rate;
        if (ogg->has_ended) break;
        for (int i = 0; i < frames; i++)
            for (int side = 0; side < channels; side++)
                *samples++ = mix(planes, info->channels, i, left_out[side]);
        total += frames;
    }
    return total;
}
