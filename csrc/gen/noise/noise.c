#include "gen/noise/noise.h"

#include "base/numbers.h"

noise_t noise_create(uint64_t seed, double horizontal_wavelength, double vertical_wavelength) {
    noise_t noise = {.seed = (uint32_t)hash_combine(seed, AXIS_COUNT)};
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double wavelength = axis == AXIS_Y ? vertical_wavelength : horizontal_wavelength;
        noise.frequency[axis] = (uint64_t)(0x1p32 / wavelength);
        noise.phase[axis] = hash_combine(seed, axis);
    }
    return noise;
}
