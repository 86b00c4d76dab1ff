#include "storage/ids/translator.h"

#include <assert.h>
#include <stdlib.h>

#include "content/block/biome.h"
#include "storage/anvil/palette_entry.h"
#include "storage/level/level.h"

translator_t *translator_create(registry_t *registry, cr_error *error) {
    translator_t *translator = allocated(calloc(1, sizeof *translator), error);
    if (!translator) return NULL;
    translator->registry = registry;
    palette_cache_init(&translator->cache);
    pthread_mutex_init(&translator->mutex, NULL);
    return translator;
}

void translator_destroy(translator_t *translator) {
    if (!translator) return;
    free(translator->ids);
    forge_ids_free(&translator->forge);
    palette_cache_free(&translator->cache);
    pthread_mutex_destroy(&translator->mutex);
    free(translator);
}

static id_table_t *load_ids(const translator_t *translator, cr_error *error) {
    id_table_t *ids = allocated(calloc(1, sizeof *ids), error);
    if (!ids) return NULL;
    bool ok = id_table_load(ids, "minecraft", translator->registry, error);
    if (ok && translator->extra_id_table)
        ok = id_table_load(ids, translator->extra_id_table, translator->registry, error);
    if (!ok) {
        free(ids);
        return NULL;
    }
    id_table_add_forge(ids, &translator->forge, translator->registry);
    id_table_add_packs(ids, translator->registry);
    return ids;
}

const id_table_t *translator_ids(translator_t *translator, cr_error *error) {
    pthread_mutex_lock(&translator->mutex);
    if (!translator->ids) translator->ids = load_ids(translator, error);
    const id_table_t *ids = translator->ids;
    pthread_mutex_unlock(&translator->mutex);
    return ids;
}

static bool resolve_state(translator_t *translator, int data_version, nbt_t entry, state_t *state,
                          cr_error *error) {
    state_name_t name;
    if (!palette_entry_read(entry, &name, error)) return false;
    if (data_version == DATA_VERSION)
        return state_resolve(translator->registry, &name, UNKNOWN_KEPT, state, error);
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    return upgrade_state_name(upgrades, translator->registry, data_version, &name, state, error);
}

static bool resolve_biome(translator_t *translator, int data_version, nbt_t entry, uint16_t *id,
                          cr_error *error) {
    text_t name = nbt_string(palette_entry_unwrap(entry));
    if (name.length == 0) return fail(error, CR_DAMAGED, "a biome has no name");
    if (data_version != DATA_VERSION) {
        const upgrades_t *upgrades = upgrades_get(error);
        if (!upgrades) return false;
        name = upgrade_biome_name(upgrades, data_version, name);
    }
    return biome_intern(translator->registry, name, id, error);
}

static bool resolve_biome_number(translator_t *translator, int number, biome_t *biome,
                                 cr_error *error) {
    const upgrades_t *upgrades = upgrades_get(error);
    if (!upgrades) return false;
    text_t name = forge_mod_name(&translator->forge, FORGE_BIOMES, number);
    if (name.length == 0) name = upgrade_biome_number(upgrades, number);
    *biome = BIOME_DEFAULT;
    if (name.length == 0) return true;
    return biome_intern(translator->registry, name, biome, error);
}

// The same entries recur in nearly every section, so each is resolved once and then found by its
// bytes.
bool translate_palette(translator_t *translator, entry_kind_t kind, int data_version, nbt_t entries,
                       uint16_t *ids, cr_error *error) {
    assert(entries.type == NBT_LIST && kind != ENTRY_BIOME_NUMBER);
    nbt_cursor_t cursor = nbt_children(entries);
    palette_key_t key = {.kind = (uint64_t)(uint32_t)data_version << 32 |
                                 (uint64_t)cursor.item_type << 8 | kind};
    for (nbt_t entry; nbt_next(&cursor, &entry); ids++) {
        key.bytes = entry.payload;
        key.size = (size_t)(entry.end - entry.payload);
        if (palette_cache_find(&translator->cache, &key, ids)) continue;
        const bool ok = kind == ENTRY_STATE
                            ? resolve_state(translator, data_version, entry, ids, error)
                            : resolve_biome(translator, data_version, entry, ids, error);
        if (!ok) return false;
        palette_cache_add(&translator->cache, key, *ids);
    }
    return true;
}

bool translate_biome_number(translator_t *translator, int number, biome_t *biome, cr_error *error) {
    const palette_key_t key = {ENTRY_BIOME_NUMBER, &number, sizeof number};
    if (palette_cache_find(&translator->cache, &key, biome)) return true;
    if (!resolve_biome_number(translator, number, biome, error)) return false;
    palette_cache_add(&translator->cache, key, *biome);
    return true;
}
