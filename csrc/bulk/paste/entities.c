// Pasted entities are added to those that are there; see storage/structure/uuids.h. New UUIDs are a
// hash of the world, the place, and the entities that its chunks already hold. So a program gives
// the same UUIDs each time that it runs, and a second paste gives others than the first.
#include <stdlib.h>
#include <xxhash.h>

#include "base/numbers.h"
#include "bulk/paste/paster.h"
#include "storage/structure/entities.h"
#include "world/entities.h"
#include "world/visit.h"

static bool group_entities(paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    for (int i = structure->entities.count - 1; i >= 0; i--) {
        const structure_entity_t *entity = &structure->entities.items[i];
        const point_t at = place_point(paster->placement, entity->position);
        if (!within_world_radius(at.x, at.z))
            return fail(error, CR_BAD_ARGUMENT,
                        "the entity at (%g, %g, %g) would be pasted outside the world",
                        entity->position.x, entity->position.y, entity->position.z);
        if (!chunk_groups_add(&paster->entities, i, point_cell(at))) return fail_no_memory(error);
        paster->entity_version = max_int(paster->entity_version, entity->version);
    }
    return true;
}

static bool note_present_entities(world_t *world, int slot, void *context, cr_error *error) {
    uuid_renewal_t *uuids = context;
    buffer_t storage = {0};
    entity_list_t present;
    bool ok = world_read_entities(world, slot, &storage, &present, error);
    uint64_t hash = hash_mix(chunk_key(world->chunks.position[slot]));
    nbt_t entity;
    for (nbt_cursor_t cursor = nbt_children(present.list); ok && nbt_next(&cursor, &entity);) {
        hash = uuid_hash_entity(hash, entity);
        ok = uuid_note_present(uuids, entity) || fail_no_memory(error);
    }
    uuids->seed += hash; // a sum, since chunks are visited in no fixed order
    buffer_free(&storage);
    return ok;
}

static bool prepare_uuids(world_t *world, paster_t *paster, cr_error *error) {
    const visit_t noting = {.visitor = note_present_entities, .context = &paster->uuids};
    if (!world_visit_quietly(world, paster->entities.chunks.items, paster->entities.chunks.count,
                             noting, error))
        return false;
    uint64_t seed = paster->uuids.seed;
    // The time tells this paste from an earlier one whose entities have since wandered off.
    seed = hash_combine(hash_combine(seed, world->save->level.seed), world->save->level.time);
    const char *dimension = world->store ? world->store->dimension.text : "overworld";
    seed = XXH3_64bits_withSeed(dimension, strlen(dimension), seed);
    for (int axis = 0; axis < AXIS_COUNT; axis++) seed = hash_combine(seed, paster->box.min[axis]);
    for (int i = 0; i < paster->structure->entities.count; i++)
        seed = uuid_hash_entity(seed, paster->structure->entities.items[i].tags);
    paster->uuids.seed = seed;
    return true;
}

bool prepare_entities(world_t *world, paster_t *paster, cr_error *error) {
    const structure_t *structure = paster->structure;
    const int count = structure->entities.count;
    if (count == 0) return true;
    if (!group_entities(paster, error) || !prepare_uuids(world, paster, error)) return false;
    paster->entity_starts =
        allocated(calloc((size_t)count + 1, sizeof *paster->entity_starts), error);
    if (!paster->entity_starts) return false;
    const output_form_t form = {paster->entity_version, paster->placement};
    for (int i = 0; i < count; i++) {
        if (!structure_put_entity(&structure->entities.items[i], form, &paster->uuids,
                                  &paster->entity_payloads, error))
            return false;
        paster->entity_starts[i + 1] = paster->entity_payloads.size;
    }
    uuid_update_references(&paster->uuids, &paster->entity_payloads);
    return true;
}

bool paste_entities(world_t *world, const paster_t *paster, int slot, bool *changed,
                    cr_error *error) {
    const chunk_pos_t chunk = world->chunks.position[slot];
    int count = 0;
    FOR_EACH_IN_CHUNK (i, &paster->entities, chunk) count++;
    if (count == 0) return true;
    buffer_t list = {0};
    nbt_begin_list(&list, NULL, NBT_COMPOUND, count);
    const size_t *starts = paster->entity_starts;
    FOR_EACH_IN_CHUNK (i, &paster->entities, chunk)
        buffer_append(&list, paster->entity_payloads.data + starts[i], starts[i + 1] - starts[i]);
    bool ok = !list.failed || fail_no_memory(error);
    if (ok)
        ok = world_add_entities(world, slot,
                                (entity_list_t){nbt_list_in(&list), paster->entity_version}, error);
    buffer_free(&list);
    *changed = true;
    return ok;
}
