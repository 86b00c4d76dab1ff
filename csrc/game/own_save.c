#include "game/own_save.h"

#include "base/numbers.h"
#include "base/system.h"

enum { NAME_LENGTH_LIMIT = 100 };

bool own_save_folder(const world_t *world, path_t *folder, cr_error *error) {
    path_t home;
    path_t real;
    if (!system_home_folder(&home, error) ||
        !path_canonical(world->store->origin.text, &real, error))
        return false;
    uint64_t hash = hash_mix((uint64_t)world->level.seed);
    for (const char *c = real.text; *c; c++) hash = hash_combine(hash, (unsigned char)*c);
    text_t name = path_name(real.text);
    if (name.length > NAME_LENGTH_LIMIT) name = text_of("world");
    *folder = path_format("%s/saves/%.*s-%08x", home.text, TEXT_ARGS(name), (unsigned)hash);
    return folder->text[0] || fail(error, CR_BAD_ARGUMENT, "the path of CRATON_HOME is too long");
}
