#include "game/audio_ogg.h"

#include <math.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "base/numbers.h"

enum { FILE_SIZE_LIMIT = 512 << 20, LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };
enum { PAGE_FLAGS = 5, PAGE_CHECKSUM = 22, PAGE_SEGMENTS = 26, PAGE_HEADER = 27, LAST_PAGE = 4 };
enum { BATCH_SAMPLES = 4096 };

// The size of the page that starts here, or 0 if no whole one does.
static size_t page_size(const uint8_t *page, size_t available) {
    if (available < PAGE_HEADER || memcmp(page, "OggS", 4) != 0) return 0;
    size_t size = PAGE_HEADER + (size_t)page[PAGE_SEGMENTS];
    if (size > available) return 0;
    for (int i = 0; i < page[PAGE_SEGMENTS]; i++) size += page[PAGE_HEADER + i];
    return size <= available ? size : 0;
}

static void fill_checksum_table(uint32_t table[256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7U : 0);
        table[byte] = sum;
    }
}

static bool page_is_intact(const uint8_t *page, size_t size, const uint32_t table[256]) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        const bool is_checksum = i >= PAGE_CHECKSUM && i < PAGE_SEGMENTS;
        sum = sum << 8 ^ table[sum >> 24 ^ (is_checksum ? 0 : page[i])];
    }
    return __builtin_bswap32(sum) == load_big_endian(page + PAGE_CHECKSUM, 4);
}

// stb_vorbis reads no checksums, and damage can make it screech or crash.
static bool check_pages(const buffer_t *file, cr_error *error) {
    if (file->size < 4 || memcmp(file->data, "OggS", 4) != 0)
        return fail(error, CR_DAMAGED, "it is not an Ogg file");
    uint32_t table[256];
    fill_checksum_table(table);
    for (size_t offset = 0, size = 0; offset < file->size; offset += size) {
        const uint8_t *page = file->data + offset;
        size = page_size(page, file->size - offset);
        if (size == 0 || !page_is_intact(page, size, table))
            return fail(error, CR_DAMAGED, "it is damaged or cut short after byte %zu", offset);
        if (page[PAGE_FLAGS] & LAST_PAGE) break;
    }
    return true;
}

static bool start_decoder(ogg_t *ogg, cr_error *error) {
    int reason = 0;
    ogg->decoder = stb_vorbis_open_memory(ogg->bytes.data, (int)ogg->bytes.size, &reason, NULL);
    if (!ogg->decoder && reason == VORBIS_too_many_channels)
        return fail(error, CR_REFUSED, "it has more than 16 channels");
    if (!ogg->decoder) return fail(error, CR_REFUSED, "it holds no Vorbis sound that can be read");
    const stb_vorbis_info info = stb_vorbis_get_info(ogg->decoder);
    if (info.sample_rate < LOWEST_RATE || info.sample_rate > HIGHEST_RATE)
        return fail(error, CR_REFUSED, "its rate, %u Hz, cannot be played", info.sample_rate);
    ogg->rate = (int)info.sample_rate;
    ogg->channels = info.channels;
    return true;
}

bool ogg_open(ogg_t *ogg, const char *path, cr_error *error) {
    *ogg = (ogg_t){0};
    if (file_read_all(path, FILE_SIZE_LIMIT, &ogg->bytes, error)) {
        if (check_pages(&ogg->bytes, error) && start_decoder(ogg, error)) return true;
        error_prefix(error, "%s", path);
    }
    ogg_close(ogg);
    return false;
}

void ogg_close(ogg_t *ogg) {
    if (ogg->decoder) stb_vorbis_close(ogg->decoder);
    buffer_free(&ogg->bytes);
    *ogg = (ogg_t){0};
}

// The mean of a frame's channels, but for those on the side `left_out`: 'L' or 'R'.
static int16_t mix(const float *frame, int channels, char left_out) {
    static const char *const SIDES[] = {"",      "C",      "LR",      "LCR",     "LRLR",
                                        "LCRLR", "LCRLRC", "LCRLRCC", "LCRLRLRC"};
    float sum = 0, count = 0;
    for (int i = 0; i < channels; i++) {
        if (channels < COUNT_OF(SIDES) && SIDES[channels][i] == left_out) continue;
        sum += frame[i];
        count++;
    }
    return (int16_t)(fmaxf(-1, fminf(sum / count, 1)) * INT16_MAX);
}

int ogg_read(ogg_t *ogg, int channels, int16_t *samples, int frame_limit) {
    const char *left_out = channels == 2 ? "RL" : "-";
    float batch[BATCH_SAMPLES];
    int total = 0;
    while (total < frame_limit) {
        const int wanted = min_int(frame_limit - total, BATCH_SAMPLES / ogg->channels);
        const int frames = stb_vorbis_get_samples_float_interleaved(ogg->decoder, ogg->channels,
                                                                    batch, wanted * ogg->channels);
        if (frames == 0) break;
        for (int i = 0; i < frames; i++)
            for (int side = 0; side < channels; side++)
                *samples++ = mix(batch + i * ogg->channels, ogg->channels, left_out[side]);
        total += frames;
    }
    return total;
}
