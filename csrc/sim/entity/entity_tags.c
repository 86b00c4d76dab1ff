#include "sim/entity/entity_tags.h"

#include <xxhash.h>

#include "base/shared.h"

enum {
    TAG_ID,
    TAG_UUID,
    TAG_POSITION,
    TAG_MOTION,
    TAG_ON_GROUND,
    TAG_OWNED, // Craton's own: 1 if Craton made the entity, or has disturbed it
    TAG_AGE,
    TAG_PICKUP_DELAY,
    TAG_HEALTH,
    TAG_ITEM,
    TAG_FUSE,
    TAG_NO_GRAVITY, // from here on they are read, and also kept as they are
    TAG_INVULNERABLE,
    TAG_PASSENGERS,
    TAG_COUNT,
};

static const text_t NAMES[TAG_COUNT] = {
    TEXT_LITERAL("id"),           TEXT_LITERAL("UUID"),        TEXT_LITERAL("Pos"),
    TEXT_LITERAL("Motion"),       TEXT_LITERAL("OnGround"),    TEXT_LITERAL("CratonOwned"),
    TEXT_LITERAL("Age"),          TEXT_LITERAL("PickupDelay"), TEXT_LITERAL("Health"),
    TEXT_LITERAL("Item"),         TEXT_LITERAL("fuse"),        TEXT_LITERAL("NoGravity"),
    TEXT_LITERAL("Invulnerable"), TEXT_LITERAL("Passengers"),
};

static bool is_written_for(entity_kind_t kind, int tag) {
    if (tag <= TAG_OWNED) return true;
    if (tag > TAG_FUSE) return false;
    return kind == (tag == TAG_FUSE ? ENTITY_TNT : ENTITY_ITEM);
}

bool entity_may_be_simulated(nbt_t compound) {
    static const char *const BEFORE_1_11[] = {"Item", "PrimedTnt"};
    const text_t id = nbt_string(nbt_find(compound, "id"));
    entity_kind_t kind = ENTITY_ITEM;
    return entity_kind_find(id, &kind) || text_is_one_of(id, BEFORE_1_11, COUNT_OF(BEFORE_1_11));
}

// False unless it is three numbers within the limit.
static bool read_vector(nbt_t list, double limit, double vector[AXIS_COUNT]) {
    if (list.type != NBT_LIST || nbt_count(list) != AXIS_COUNT) return false;
    nbt_cursor_t cursor = nbt_children(list);
    nbt_t number;
    for (int axis = 0; nbt_next(&cursor, &number); axis++) {
        const double value = nbt_real(number, NAN);
        if (!(fabs(value) <= limit)) return false;
        vector[axis] = value;
    }
    return true;
}

static int16_t read_short(nbt_t tag, int fallback) {
    const int64_t value = nbt_integer(tag, fallback);
    return (int16_t)(value < INT16_MIN ? INT16_MIN : value > INT16_MAX ? INT16_MAX : value);
}

// An entity from before 1.5 has none.
static entity_id_t read_uuid(nbt_t compound, nbt_t tag) {
    if (tag.type != NBT_INT_ARRAY || nbt_count(tag) != UUID_WORDS)
        return uuid_from_seed(
            XXH3_64bits(compound.payload, (size_t)(compound.end - compound.payload)));
    entity_id_t uuid;
    for (int i = 0; i < UUID_WORDS; i++) uuid.words[i] = nbt_int_at(tag, i);
    return uuid;
}

static uint8_t read_flags(const nbt_t *tags) {
    uint8_t flags = 0;
    if (nbt_integer(tags[TAG_ON_GROUND], 0)) flags |= ENTITY_ON_GROUND;
    if (!nbt_integer(tags[TAG_OWNED], 0)) flags |= ENTITY_IMPORTED;
    if (nbt_integer(tags[TAG_NO_GRAVITY], 0)) flags |= ENTITY_NO_GRAVITY;
    if (nbt_integer(tags[TAG_INVULNERABLE], 0)) flags |= ENTITY_INVULNERABLE;
    return flags;
}

// The payload of a list of two floats that are zero. Minecraft needs a rotation, so this is written
// for an entity that has no tags of its own.
static const uint8_t NO_ROTATION[1 + NBT_COUNT_SIZE + 2 * sizeof(float)] = {NBT_FLOAT, 0, 0, 0, 2};

static bool is_default_rotation(nbt_t tag) {
    if (!text_equals(tag.name, "Rotation") || tag.type != NBT_LIST) return false;
    return tag.end - tag.payload == sizeof NO_ROTATION &&
           memcmp(tag.payload, NO_ROTATION, sizeof NO_ROTATION) == 0;
}

static bool is_written(entity_kind_t kind, const nbt_t *tags, nbt_t child) {
    for (int tag = 0; tag < TAG_COUNT; tag++)
        if (child.payload == tags[tag].payload) return is_written_for(kind, tag);
    return false;
}

static bool keep_other_tags(nbt_t compound, const nbt_t *tags, entity_t *entity) {
    buffer_t kept = {0};
    bool is_default = true;
    nbt_t tag;
    for (nbt_cursor_t cursor = nbt_children(compound); nbt_next(&cursor, &tag);) {
        if (is_written(entity->kind, tags, tag)) continue;
        nbt_put_copy(&kept, tag);
        is_default &= is_default_rotation(tag);
    }
    if (!is_default && !kept.failed) entity->kept_tags = shared_copy(kept.data, kept.size);
    buffer_free(&kept);
    return is_default || entity->kept_tags;
}

bool entity_read(item_table_t *items, const entity_type_t *types, nbt_t compound, entity_t *entity,
                 bool *is_simulated, cr_error *error) {
    *is_simulated = false;
    *entity = (entity_t){0};
    nbt_t tags[TAG_COUNT];
    nbt_find_each(compound, NAMES, TAG_COUNT, tags);
    if (!entity_kind_find(nbt_string(tags[TAG_ID]), &entity->kind)) return true;
    if (nbt_count(tags[TAG_PASSENGERS]) > 0) return true;
    if (!read_vector(tags[TAG_POSITION], WORLD_RADIUS + 1, entity->position)) return true;
    if (!read_vector(tags[TAG_MOTION], ENTITY_SPEED_LIMIT, entity->velocity))
        memset(entity->velocity, 0, sizeof entity->velocity);
    entity->uuid = read_uuid(compound, tags[TAG_UUID]);
    entity->flags = read_flags(tags);

    const entity_type_t *type = &types[entity->kind];
    if (entity->kind == ENTITY_TNT) {
        entity->timer = read_short(tags[TAG_FUSE], type->fuse);
    } else {
        entity->timer = read_short(tags[TAG_AGE], 0);
        entity->pickup_delay = read_short(tags[TAG_PICKUP_DELAY], 0);
        entity->health = read_short(tags[TAG_HEALTH], type->health);
        if (!stack_read(items, tags[TAG_ITEM], &entity->stack, error)) return false;
        if (stack_is_empty(entity->stack)) return true;
    }
    if (!keep_other_tags(compound, tags, entity)) return fail_no_memory(error);
    *is_simulated = true;
    return true;
}

static void put_vector(buffer_t *out, int tag, const double vector[AXIS_COUNT]) {
    nbt_begin_list(out, NAMES[tag].data, NBT_DOUBLE, AXIS_COUNT);
    for (int axis = 0; axis < AXIS_COUNT; axis++) nbt_put_double(out, NULL, vector[axis]);
}

static void put_kept_tags(buffer_t *out, const entity_t *entity) {
    if (entity->kept_tags) {
        buffer_append(out, entity->kept_tags, shared_size(entity->kept_tags));
        return;
    }
    nbt_put_header(out, NBT_LIST, text_of("Rotation"));
    buffer_append(out, NO_ROTATION, sizeof NO_ROTATION);
}

void entity_put(buffer_t *out, const item_table_t *items, const entity_t *entity) {
    nbt_put_string(out, NAMES[TAG_ID].data, entity_kind_name(entity->kind));
    nbt_put_ints(out, NAMES[TAG_UUID].data, entity->uuid.words, UUID_WORDS);
    put_vector(out, TAG_POSITION, entity->position);
    put_vector(out, TAG_MOTION, entity->velocity);
    nbt_put_integer(out, NAMES[TAG_ON_GROUND].data, NBT_BYTE,
                    (entity->flags & ENTITY_ON_GROUND) != 0);
    if (!(entity->flags & ENTITY_IMPORTED))
        nbt_put_integer(out, NAMES[TAG_OWNED].data, NBT_BYTE, 1);
    if (entity->kind == ENTITY_TNT) {
        nbt_put_integer(out, NAMES[TAG_FUSE].data, NBT_SHORT, entity->timer);
    } else {
        nbt_put_integer(out, NAMES[TAG_AGE].data, NBT_SHORT, entity->timer);
        nbt_put_integer(out, NAMES[TAG_PICKUP_DELAY].data, NBT_SHORT, entity->pickup_delay);
        nbt_put_integer(out, NAMES[TAG_HEALTH].data, NBT_SHORT, entity->health);
        nbt_begin_compound(out, NAMES[TAG_ITEM].data);
        stack_put(out, items, entity->stack);
        nbt_end_compound(out);
    }
    put_kept_tags(out, entity);
    nbt_end_compound(out);
}
