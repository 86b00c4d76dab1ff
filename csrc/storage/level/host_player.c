#include "storage/level/host_player.h"

#include <inttypes.h>
#include <string.h>

#include "storage/level/level.h"

// A player from before UUIDs gets all zeros.
static path_t file_name_of(nbt_t player) {
    uint64_t high = (uint64_t)nbt_integer(nbt_find(player, "UUIDMost"), 0);
    uint64_t low = (uint64_t)nbt_integer(nbt_find(player, "UUIDLeast"), 0);
    const nbt_t ints = nbt_find(player, "UUID");
    if (ints.type == NBT_INT_ARRAY && nbt_count(ints) == 4) {
        high = load_big_endian(nbt_array_bytes(ints), sizeof high);
        low = load_big_endian(nbt_array_bytes(ints) + sizeof high, sizeof low);
    }
    return path_format("%08" PRIx64 "-%04" PRIx64 "-%04" PRIx64 "-%04" PRIx64 "-%012" PRIx64 ".dat",
                       high >> 32, high >> 16 & 0xffff, high & 0xffff, low >> 48,
                       low & 0xffffffffffff);
}

// Minecraft reads the player by level.dat's version, whatever its own tag says. With neither, the
// data is from before 1.9, which is also what a player's file with no label means.
static void put_labelled(buffer_t *out, nbt_t player, nbt_t label) {
    bool is_labelled = label.type == NBT_END;
    nbt_begin_compound(out, "");
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(player); nbt_next(&cursor, &tag);) {
        const bool is_label = label.type != NBT_END && text_equals(tag.name, "DataVersion");
        nbt_put_copy(out, is_label ? label : tag);
        is_labelled |= is_label;
    }
    if (!is_labelled) nbt_put_copy(out, label);
    nbt_end_compound(out);
}

static bool write_unless_there(const char *path, const buffer_t *nbt, cr_error *error) {
    if (nbt->failed) return fail_no_memory(error);
    buffer_t stored = {0};
    nbt_t root;
    const bool is_read = nbt_read_file(path, &stored, &root, error);
    const bool is_same = is_read && !text_compare(buffer_text(&stored), buffer_text(nbt));
    buffer_free(&stored);
    if (is_same) return true;
    const bool is_missing = !is_read && error->status == CR_NOT_FOUND;
    if (!is_read && !is_missing && error->status != CR_DAMAGED) return false;
    const path_t folder = path_parent(path);
    if (!folder_make(folder.text, error)) return false;
    const path_t name =
        path_format("%.*s%s", TEXT_ARGS(path_name(path)), is_missing ? "" : "_level");
    return level_file_write(folder.text, name.text, false, nbt, error);
}

path_t host_player_path(const char *folder, nbt_t data) {
    const nbt_t player = nbt_find(data, "Player");
    if (player.type != NBT_COMPOUND) return (path_t){""};
    return path_format("%s/playerdata/%s", folder, file_name_of(player).text);
}

bool host_player_write(const char *folder, nbt_t data, cr_error *error) {
    const path_t path = host_player_path(folder, data);
    if (!path.text[0]) return true;
    buffer_t nbt = {0};
    put_labelled(&nbt, nbt_find(data, "Player"), nbt_find(data, "DataVersion"));
    const bool ok = write_unless_there(path.text, &nbt, error);
    buffer_free(&nbt);
    return ok;
}
