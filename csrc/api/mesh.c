// The public functions that build a cr_mesh, and unpack its quads into arrays.
#include "api/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/shared.h"
#include "bulk/box_mesh.h"
#include "bulk/face_repeats.h"
#include "world/visit.h"

typedef struct {
    mesh_job_t base; // `base.mesh` is the result; the rest is used only by cr_world_mesh
    chunk_pos_t chunk;
} meshed_chunk_t;

struct cr_mesh {
    const models_t *models;
    int min_y;
    int count;
    meshed_chunk_t chunks[];
};

static void finish_chunk(job_t *job) { neighbourhood_release(&((mesh_job_t *)job)->around); }

static bool submit_chunk(world_t *world, int slot, void *context, cr_error *error) {
    (void)error;
    cr_mesh *mesh = context;
    if (!world->chunks.blocks[slot]) return true;
    meshed_chunk_t *chunk = &mesh->chunks[mesh->count++];
    chunk->base.job.finish = finish_chunk;
    chunk->chunk = world->chunks.position[slot];
    world_submit_mesh(world, &chunk->base, chunk->chunk, UINT64_MAX);
    return true;
}

static cr_mesh *create_mesh(const world_t *world, int capacity, cr_error *error) {
    cr_mesh *mesh =
        allocated(calloc(1, sizeof *mesh + (size_t)capacity * sizeof(meshed_chunk_t)), error);
    if (!mesh) return NULL;
    mesh->models = shared_retain(world->models);
    mesh->min_y = world->extent.min_y;
    return mesh;
}

cr_mesh *mesh_of_chunk(const world_t *world, chunk_pos_t chunk, chunk_mesh_t *mesh,
                       cr_error *error) {
    cr_mesh *result = create_mesh(world, 1, error);
    if (!result) return NULL;
    result->chunks[result->count++] = (meshed_chunk_t){.base.mesh = *mesh, .chunk = chunk};
    *mesh = (chunk_mesh_t){0};
    return result;
}

// Lighting a chunk's neighbours for good means loading 25 chunks, whereas its mesh needs only 9.
// That pays when meshes share those neighbours, or when the chunk is in use already.
static stage_t stage_for_meshing(const world_t *world, const chunk_pos_t *chunks, int count) {
    if (count != 1) return STAGE_MESHABLE;
    const bool is_resident = chunk_table_find(&world->chunks, chunks[0]) != NO_SLOT;
    return is_resident ? STAGE_MESHABLE : STAGE_LIT;
}

static bool fill_mesh(world_t *world, const cr_chunk *chunks, int count, cr_mesh *mesh,
                      cr_error *error) {
    const chunk_pos_t *positions = (const chunk_pos_t *)chunks;
    const stage_t stage = stage_for_meshing(world, positions, count);
    const bool ok =
        world_visit(world, positions, count, scanning(world, stage, submit_chunk, mesh), error);
    job_queue_wait_all(world->workers); // even after a failure, since the jobs write into `mesh`
    if (!ok) return false;
    for (int i = 0; i < mesh->count; i++)
        if (!mesh->chunks[i].base.succeeded) return fail_no_memory(error);
    return true;
}

cr_status cr_world_mesh(cr_world *world, const cr_chunk *chunks, int32_t count, cr_mesh **mesh,
                        cr_error *error) {
    if (!check_world(world, error) || !check_chunks(chunks, count, error) ||
        !check_not_null(mesh, error))
        return error->status;
    if (!world_bake_models(world->world, error)) return error->status;
    *mesh = NULL;
    cr_mesh *result = create_mesh(world->world, count, error);
    if (!result) return error->status;
    const bool ok = fill_mesh(world->world, chunks, count, result, error);
    if (ok) *mesh = result;
    else cr_mesh_destroy(result);
    return status_of(ok, error);
}

cr_status cr_world_mesh_box(cr_world *world, const cr_box *box, cr_mesh **mesh, cr_error *error) {
    if (!check_world(world, error) || !check_box(world->world, box, error) ||
        !check_not_null(mesh, error))
        return error->status;
    box_mesh_t box_mesh = {0};
    cr_mesh *result = NULL;
    if (world_mesh_box(world->world, *box, &box_mesh, error))
        result = create_mesh(world->world, box_mesh.count, error);
    for (int i = 0; result && i < box_mesh.count; i++) {
        result->chunks[result->count++] =
            (meshed_chunk_t){.base.mesh = box_mesh.items[i].mesh, .chunk = box_mesh.items[i].chunk};
        box_mesh.items[i].mesh = (chunk_mesh_t){0};
    }
    box_mesh_free(&box_mesh);
    *mesh = result;
    return status_of(result != NULL, error);
}

void cr_mesh_destroy(cr_mesh *mesh) {
    if (!mesh) return;
    for (int i = 0; i < mesh->count; i++) chunk_mesh_free(&mesh->chunks[i].base.mesh);
    models_release(mesh->models);
    free(mesh);
}

int64_t cr_mesh_quad_count(const cr_mesh *mesh) {
    int64_t count = 0;
    for (int i = 0; mesh && i < mesh->count; i++)
        for (int section = 0; section < SECTION_LIMIT; section++)
            count += section_mesh_count(mesh->chunks[i].base.mesh.meshes[section]);
    return count;
}

const char *cr_mesh_texture_name(const cr_mesh *mesh, int32_t texture) {
    if (!mesh || texture < 0 || texture >= mesh->models->atlas.sprites.count) return NULL;
    return mesh->models->atlas.sprites.items[texture].name;
}

cr_status cr_mesh_texture(const cr_mesh *mesh, int32_t texture, int32_t size[2], uint8_t *pixels,
                          cr_error *error) {
    if (!check_not_null(mesh, error) || !check_not_null(size, error)) return error->status;
    if (!cr_mesh_texture_name(mesh, texture))
        return status_of(fail(error, CR_BAD_ARGUMENT, "the mesh has no texture %d", texture),
                         error);
    const sprite_t *sprite = &mesh->models->atlas.sprites.items[texture];
    if (sprite->dropped_levels > 0)
        return status_of(
            fail(error, CR_REFUSED, "the texture '%s' is loaded only for thumbnails", sprite->name),
            error);
    size[0] = sprite->animation.frame_width;
    size[1] = sprite->animation.frame_height;
    if (pixels) sprite_copy_first_frame(sprite, pixels);
    return status_of(true, error);
}

cr_status cr_mesh_visibility(const cr_mesh *mesh, int32_t chunk, int32_t section, uint8_t exits[6],
                             cr_error *error) {
    if (!check_not_null(mesh, error) || !check_not_null(exits, error)) return error->status;
    const bool exists = chunk >= 0 && chunk < mesh->count && section >= 0 &&
                        section < SECTION_LIMIT &&
                        mesh->chunks[chunk].base.mesh.sections >> section & 1;
    if (!exists)
        return status_of(
            fail(error, CR_BAD_ARGUMENT, "the mesh has no section %d of chunk %d", section, chunk),
            error);
    memcpy(exits, mesh->chunks[chunk].base.mesh.visibility[section].exits, FACE_COUNT);
    return status_of(true, error);
}

// Fills the arrays that have one value for a whole quad, from this row on.
static void unpack_faces(const models_t *models, const packed_quad_t *quads, size_t count,
                         cr_mesh_arrays arrays, size_t row) {
    const template_t *templates = models->templates.items;
    for (size_t i = 0; arrays.facings && i < count; i++)
        arrays.facings[row + i] = models_geometry(models, quad_template(quads[i]))->facing;
    for (size_t i = 0; arrays.layers && i < count; i++)
        arrays.layers[row + i] = templates[quad_template(quads[i])].layer;
    for (size_t i = 0; arrays.textures && i < count; i++)
        arrays.textures[row + i] = templates[quad_template(quads[i])].sprite;
    for (size_t i = 0; arrays.tints && i < count; i++)
        for (int channel = 0; channel < 3; channel++)
            arrays.tints[(row + i) * 3 + (size_t)channel] =
                tint_channel((uint16_t)quads[i].surface, channel);
}

static void unpack_corners(const models_t *models, const packed_quad_t *quads, int count,
                           block_pos_t origin, cr_mesh_arrays arrays, size_t row) {
    const size_t first = row * QUAD_CORNERS;
    if (arrays.positions)
        quads_unpack_positions(models, quads, count, origin, &arrays.positions[first * AXIS_COUNT]);
    if (arrays.uvs) quads_unpack_uvs(models, quads, count, &arrays.uvs[first * 2]);
    if (arrays.sky_light)
        quads_unpack_channel(models, quads, count, CHANNEL_SKY, &arrays.sky_light[first]);
    if (arrays.block_light)
        quads_unpack_channel(models, quads, count, CHANNEL_BLOCK_LIGHT, &arrays.block_light[first]);
    if (arrays.occlusion)
        quads_unpack_channel(models, quads, count, CHANNEL_OCCLUSION, &arrays.occlusion[first]);
}

cr_status cr_mesh_unpack(const cr_mesh *mesh, const cr_mesh_arrays *arrays, cr_error *error) {
    if (!check_not_null(mesh, error) || !check_not_null(arrays, error)) return error->status;
    size_t row = 0;
    for (const meshed_chunk_t *chunk = mesh->chunks; chunk < mesh->chunks + mesh->count; chunk++) {
        for (int index = 0; index < SECTION_LIMIT; index++) {
            const section_mesh_t *section = chunk->base.mesh.meshes[index];
            if (!section) continue;
            const int count = section_mesh_count(section);
            const block_pos_t origin = {chunk->chunk.x * SECTION_SIZE,
                                        mesh->min_y + index * SECTION_SIZE,
                                        chunk->chunk.z * SECTION_SIZE};
            unpack_faces(mesh->models, section->quads, (size_t)count, *arrays, row);
            unpack_corners(mesh->models, section->quads, count, origin, *arrays, row);
            row += (size_t)count;
        }
    }
    return status_of(true, error);
}

cr_status cr_mesh_merge_faces(const cr_mesh *mesh, uint8_t *repeats, cr_error *error) {
    if (!check_not_null(mesh, error) || !check_not_null(repeats, error)) return error->status;
    uint8_t(*rows)[2] = (uint8_t(*)[2])repeats;
    face_merger_t *merger = face_merger_create(mesh->models);
    bool ok = merger != NULL;
    for (const meshed_chunk_t *chunk = mesh->chunks; chunk < mesh->chunks + mesh->count; chunk++) {
        for (int index = 0; ok && index < SECTION_LIMIT; index++) {
            const section_mesh_t *section = chunk->base.mesh.meshes[index];
            if (!section) continue;
            ok = face_merger_run(merger, section->quads, section_mesh_count(section), rows);
            rows += section_mesh_count(section);
        }
    }
    face_merger_destroy(merger);
    return status_of(ok || fail_no_memory(error), error);
}
