#include "os/memory_image.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"

static uint64_t identity_of(int descriptor) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return 0;
    return hash_combine(hash_mix(status.st_dev), (int64_t)status.st_ino);
}

static void *map(int descriptor, size_t size, int sharing) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_NORESERVE, descriptor, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

bool memory_image_create(memory_image_t *image, size_t size, cr_error *error) {
    *image = (memory_image_t){0};
    const int descriptor = memfd_create("craton", MFD_CLOEXEC);
    void *memory = NULL;
    if (descriptor >= 0 && ftruncate(descriptor, (off_t)size) == 0)
        memory = map(descriptor, size, MAP_SHARED);
    if (!memory) {
        error_set(error, CR_NO_MEMORY, "cannot make room for the block tables: %s",
                  strerror(errno));
        if (descriptor >= 0) close(descriptor);
        return false;
    }
    *image = (memory_image_t){memory, size, descriptor, identity_of(descriptor)};
    return true;
}

void memory_image_destroy(memory_image_t *image) {
    if (!image->memory) return;
    if (memory_image_is_open(image)) close(image->descriptor);
    munmap(image->memory, image->size);
    *image = (memory_image_t){0};
}

void memory_image_seal(memory_image_t *image) { mprotect(image->memory, image->size, PROT_READ); }

bool memory_image_is_open(const memory_image_t *image) {
    return identity_of(image->descriptor) == image->identity;
}

void *memory_image_copy(const memory_image_t *image) {
    return map(image->descriptor, image->size, MAP_PRIVATE);
}

void memory_image_free_copy(void *copy, size_t size) { munmap(copy, size); }
