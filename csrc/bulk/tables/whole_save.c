#include "bulk/tables/whole_save.h"

#include "bulk/tables/tables.h"
#include "storage/location.h"
#include "storage/world_folder.h"

// A folder with an overworld of its own merely has a name like one of Bukkit's.
bool find_save_folder(const world_t *world, path_t *folder, cr_error *error) {
    const store_t *store = original_store(world->store);
    *folder = store->folder;
    text_t stem = text_of(store->folder.text);
    const text_t dimension = text_of(store->dimension.text);
    const bool is_nether = text_equals(dimension, "nether") && text_take_suffix(&stem, "_nether");
    const bool is_end = text_equals(dimension, "end") && text_take_suffix(&stem, "_the_end");
    if (!is_nether && !is_end) return true;
    bool has_overworld = false;
    if (!folder_has_chunks(store->folder.text, &has_overworld, error)) return false;
    const path_t beside = path_format("%.*s", TEXT_ARGS(stem));
    if (!has_overworld && folder_has_level(beside.text)) *folder = beside;
    return true;
}

static bool list_stored_dimensions(const world_t *world, arena_t *arena, name_list_t *names,
                                   cr_error *error) {
    const store_t *store = original_store(world->store);
    if (!store_check_in_place(world->store, error)) return false;
    if (strcmp(store->origin.text, store->folder.text) != 0) return true; // only a part was opened
    location_t location = {0};
    if (!find_save_folder(world, &location.root, error)) return false;
    return location_list_dimensions(&location, arena, names, error);
}

// A dimension that has no chunk files yet is not found in the folder.
bool world_list_dimensions(const world_t *world, arena_t *arena, name_list_t *names,
                           cr_error *error) {
    const char *own = world->store ? original_store(world->store)->dimension.text : "overworld";
    if (world->store && !list_stored_dimensions(world, arena, names, error)) return false;
    if (text_is_one_of(text_of(own), names->items, names->count)) return true;
    if (!array_push(names, own)) return fail_no_memory(error);
    if (strcmp(own, "overworld") != 0) return true;
    memmove(&names->items[1], names->items, (size_t)(names->count - 1) * sizeof *names->items);
    names->items[0] = own;
    return true;
}
