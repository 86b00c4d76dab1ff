// The targets for what people type: states, the generator's settings and the game's.
#include <stdlib.h>

#include "apps/game/settings/preferences.h"
#include "content/block/state_name.h"
#include "fuzz.h"

void fuzz_state(const uint8_t *data, size_t size) {
    registry_t *registry = shared_world()->registry;
    for (unknown_policy_t policy = UNKNOWN_REFUSED; policy <= UNKNOWN_KEPT; policy++) {
        state_t state = STATE_AIR;
        state_t again = STATE_AIR;
        cr_error error;
        const text_t text = {(const char *)data, size};
        if (!is_accepted(state_parse(registry, text, policy, &state, &error), &error, NULL))
            continue;
        buffer_t name = {0};
        state_format(registry, state, &name);
        expect(state_parse(registry, (text_t){(const char *)name.data, name.size}, policy, &again,
                           &error) &&
                   again == state,
               "a state's name means that state");
        buffer_free(&name);
    }
}

static generator_t *create_generator(world_t *world, text_t settings, bool is_saved,
                                     cr_error *error) {
    enum { HEIGHT = 128 };
    generator_def_t def = {
        .name = "default",
        .seed = 1,
        .extent = {0, HEIGHT},
        .registry = world->registry,
        .packs = content_packs(world->save->content),
        .findings = &world->save->findings,
        .settings = settings,
        .is_saved = is_saved,
    };
    return generator_create(&def, error);
}

// Settings that are accepted must make land, and be accepted again as a save keeps them.
void fuzz_generator(const uint8_t *data, size_t size) {
    world_t *world = shared_world();
    cr_error error;
    generator_t *first = create_generator(world, (text_t){(const char *)data, size}, false, &error);
    if (!is_accepted(first, &error, NULL)) return;
    generator_t *saved = create_generator(world, text_of(generator_settings(first)), true, &error);
    expect(saved, error.message);
    arena_t scratch = {0};
    block_column_t *column =
        generator_run(saved, (chunk_pos_t){(int)(size % 16) * 37, 0}, &scratch);
    expect(column, "land is made");
    block_column_release(column);
    arena_free(&scratch);
    generator_destroy(saved);
    generator_destroy(first);
}

// A change must outlast the file, whatever else is in it. CRATON_HOME is the working folder.
void fuzz_settings(const uint8_t *data, size_t size) {
    put_file("./settings.txt", data, size);
    preferences_t preferences;
    preferences_load(&preferences, &(options_t){0}, false);
    const bool is_kept = preferences.path.text[0];
    preferences_change(&preferences, "preset", "low");
    preferences_change(&preferences, "sensitivity", "77");
    preferences_switch_pack(&preferences, "a pack", size % 2);
    preferences_save(&preferences);
    preferences_free(&preferences);
    preferences_load(&preferences, &(options_t){0}, false);
    expect(!is_kept || preferences.now.sensitivity == 77, "a change is kept");
    preferences_free(&preferences);
}
