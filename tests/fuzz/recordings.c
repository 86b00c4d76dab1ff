// The target for recordings. An input is a recording's file, or else NBT that is made into one, so
// that its checksums hold: each tag is a record, of the kind that its name begins with.
#include "craton/craton.h"
#include "fuzz.h"
#include "sim/replay/record_file.h"

#define PATH "./game.rec"

enum { MOST_TICKS = 20 };

static void write_records(nbt_t root) {
    record_writer_t writer;
    cr_error error;
    expect(file_remove(PATH, &error) && record_writer_open(&writer, PATH, &error), error.message);
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(root); nbt_next(&cursor, &tag);) {
        buffer_t payload = {0};
        if (tag.name.length && tag.type == NBT_COMPOUND) {
            nbt_put_copy(&payload, tag);
            record_write_nbt(&writer, (record_kind_t)tag.name.data[0], &payload);
        } else if (tag.name.length && tag.type == NBT_BYTE_ARRAY && nbt_count(tag)) {
            buffer_append(&payload, nbt_array_bytes(tag), (size_t)nbt_count(tag));
            record_write(&writer, (record_kind_t)tag.name.data[0], &payload);
        }
    }
    expect(record_writer_close(&writer, &error), error.message);
}

void fuzz_recording(const uint8_t *data, size_t size) {
    nbt_t root;
    cr_error error;
    if (nbt_parse(data, size, &root, &error)) write_records(root);
    else put_file(PATH, data, size);
    cr_world_def def = cr_default_world_def();
    def.path = PATH;
    def.threads = 1;
    def.forgets_packs = true;
    cr_world *world = NULL;
    cr_game *game = NULL;
    is_accepted(cr_world_open_recording(&def, &world, &error) == CR_OK &&
                    cr_game_create(world, 1, &game, &error) == CR_OK &&
                    cr_game_replay(game, MOST_TICKS, &error) == CR_OK,
                &error, "game.rec");
    cr_game_destroy(game);
    cr_world_destroy(world);
}
