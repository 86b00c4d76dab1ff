#include "storage/alpha/contents.h"

#include <stdio.h>

#include "base/numbers.h"
#include "storage/upgrade/block_entity_ids.h"
#include "storage/upgrade/steps.h"

static const char *const LINE_TAGS[SIGN_LINES] = {"Text1", "Text2", "Text3", "Text4"};

typedef struct {
    nbt_tree_t tree;
    const contents_tables_t *tables;
    lost_name_t *lost;
} downgrade_t;

static text_t alpha_id_of(nbt_t entity) {
    const text_t id = block_entity_new_id(nbt_string(nbt_find(entity, "id")));
    return text_equals(id, MC "trapped_chest") ? text_of(MC "chest") : id;
}

bool alpha_holds_block_entity(nbt_t entity) {
    return entity.type == NBT_COMPOUND &&
           !text_contains(block_entity_old_id(alpha_id_of(entity)), ':');
}

static void note_loss(downgrade_t *downgrade, text_t name) {
    lost_name_t *lost = downgrade->lost;
    if (lost->text[0]) return;
    if (name.length == 0) name = text_of("a tag");
    snprintf(lost->text, sizeof lost->text, "%.*s", TEXT_ARGS(name));
}

// Before 1.8, items and text were as Alpha has them.
static bool is_in_alpha_form(nbt_node_t *entity) {
    FOR_EACH_NODE (item, node_get(entity, "Items"))
        if (!node_is(node_get(item, "id"), NBT_SHORT)) return false;
    for (int i = 0; i < SIGN_LINES; i++)
        if (is_json_text(node_get(entity, LINE_TAGS[i]))) return false;
    if (node_get(entity, "SpawnData") && !node_get(entity, "EntityId")) return false;
    return !node_get(entity, "front_text") && !node_get(entity, "LootTable") &&
           !node_is(node_get(node_get(entity, "RecordItem"), "id"), NBT_STRING);
}

static bool find_item_number(const contents_tables_t *tables, text_t name, int64_t *number,
                             int64_t *damage) {
    text_t variant = table_path_to(tables, "flattened_items", name);
    if (variant.length > 0) {
        name = text_split(&variant, '/');
        if (variant.length > 0) text_to_integer(variant, 10, damage);
    } else if (table_find(tables, "flattened_items", name).length > 0 ||
               table_find_at(tables, "flattened_items", name, 0).length > 0) {
        return false; // before 1.13, this name meant another item
    }
    if (text_take_prefix(&name, "craton:numeric_")) return text_to_integer(name, 10, number);
    return text_to_integer(table_path_to(tables, "item_numbers", name), 10, number);
}

static bool downgrade_item(downgrade_t *downgrade, nbt_node_t *item) {
    nbt_node_t *components = node_take(item, "components");
    int64_t damage = node_integer(node_take(components, MC "damage"), 0);
    damage = node_integer(node_take(components, MC "map_id"), damage);
    int64_t number = 0;
    if (!find_item_number(downgrade->tables, short_id_of(item), &number, &damage)) {
        if (node_first(item)) note_loss(downgrade, node_text(node_get(item, "id")));
        return false;
    }
    FOR_EACH_NODE (component, components) note_loss(downgrade, component->tag.name);
    node_put_integer(item, "id", NBT_SHORT, number);
    node_put_integer(item, "Count", NBT_BYTE, node_integer(node_take(item, "count"), 1));
    node_put_integer(item, "Damage", NBT_SHORT, damage);
    return true;
}

static void append_plain_text(nbt_node_t *text, buffer_t *out) {
    if (!text) return;
    const text_t own = node_text(text);
    if (own.length > 0) buffer_append(out, own.data, own.length);
    if (node_is(text, NBT_LIST)) {
        FOR_EACH_NODE (part, text) append_plain_text(part, out);
    }
    append_plain_text(node_get(text, ""), out);
    append_plain_text(node_get(text, "text"), out);
    append_plain_text(node_get(text, "translate"), out);
    append_plain_text(node_get(text, "extra"), out);
}

static nbt_node_t *make_plain(nbt_node_t *text) {
    if (!text) return NULL;
    buffer_t plain = {0};
    append_plain_text(text, &plain);
    if (plain.failed) nbt_tree_note_no_memory(text->tree);
    else node_assign_text(text, (text_t){(const char *)plain.data, plain.size});
    buffer_free(&plain);
    return text;
}

static void downgrade_sign(downgrade_t *downgrade, nbt_node_t *sign) {
    nbt_node_t *lines = node_get(node_take(sign, "front_text"), "messages");
    for (int i = 0; i < SIGN_LINES; i++) {
        const nbt_node_t *line = make_plain(node_remove(lines, node_first(lines)));
        node_put_text(sign, LINE_TAGS[i], node_text(line));
    }
    const nbt_node_t *back = make_plain(node_get(node_take(sign, "back_text"), "messages"));
    if (node_text(back).length > 0) note_loss(downgrade, text_of("back_text"));
    node_take(sign, "is_waxed");
}

static void downgrade_spawner(downgrade_t *downgrade, nbt_node_t *spawner) {
    nbt_node_t *mob = node_get(node_take(spawner, "SpawnData"), "entity");
    const text_t id = node_text(node_take(mob, "id"));
    const text_t old_id = table_path_to(downgrade->tables, "old_entities", short_name(id));
    node_put_text(spawner, "EntityId", old_id);
    if (old_id.length == 0 && id.length > 0) note_loss(downgrade, id);
    if (node_first(mob)) note_loss(downgrade, text_of("SpawnData"));
    const nbt_node_t *choice = node_first(node_take(spawner, "SpawnPotentials"));
    if (choice && choice->next) note_loss(downgrade, text_of("SpawnPotentials"));
}

// Alpha ignores the numbers and strings that it does not know, so those may stay.
static void drop_later_tags(downgrade_t *downgrade, nbt_node_t *entity) {
    node_take(entity, "keepPacked");
    node_take(entity, "RecipesUsed");
    node_take(entity, "LootTableSeed");
    if (node_take(entity, "LootTable")) note_loss(downgrade, text_of("LootTable"));
    FOR_EACH_NODE (tag, entity) {
        if (!node_is(tag, NBT_COMPOUND) && !node_is(tag, NBT_LIST)) continue;
        if (text_equals(tag->tag.name, "Items") || text_equals(tag->tag.name, "RecordItem"))
            continue;
        if (node_first(tag)) note_loss(downgrade, tag->tag.name);
        node_remove(entity, tag);
    }
}

static void downgrade_tags(downgrade_t *downgrade, nbt_node_t *entity) {
    nbt_node_t *items = node_get(entity, "Items");
    FOR_EACH_NODE (item, items)
        if (!downgrade_item(downgrade, item)) node_remove(items, item);
    if (!downgrade_item(downgrade, node_get(entity, "RecordItem"))) node_take(entity, "RecordItem");
    if (text_equals(short_id_of(entity), "sign")) downgrade_sign(downgrade, entity);
    if (text_equals(short_id_of(entity), "mob_spawner")) downgrade_spawner(downgrade, entity);
    make_plain(node_get(entity, "CustomName"));
    make_plain(node_get(entity, "LastOutput"));
    move_integer(entity, "lit_time_remaining", entity, "BurnTime", NBT_SHORT);
    move_integer(entity, "cooking_time_spent", entity, "CookTime", NBT_SHORT);
    node_take(entity, "lit_total_time");
    node_take(entity, "cooking_total_time");
    drop_later_tags(downgrade, entity);
}

// Every version is first upgraded to 1.21.5, where text is NBT and needs no parsing. So only one
// form has to be downgraded.
static bool put_downgraded(downgrade_t *downgrade, nbt_t entity, int version, buffer_t *out,
                           cr_error *error) {
    buffer_t later = {0};
    const version_change_t change = {version, max_int(version, RELEASE_1_21_5)};
    bool ok = upgrade_block_entity(entity, NULL, change, &later, error);
    if (ok && later.size > 0) {
        nbt_node_t *root = nbt_tree_open(&downgrade->tree, nbt_compound_in(&later));
        downgrade_tags(downgrade, root);
        node_put_text(root, "id", alpha_id_of(entity));
        if (alpha_holds_block_entity(entity)) {
            ok = nbt_tree_write(&downgrade->tree, root, out, error);
        } else {
            if (node_first(node_get(root, "Items"))) note_loss(downgrade, alpha_id_of(entity));
            ok = nbt_tree_check(&downgrade->tree, error);
        }
        nbt_tree_free(&downgrade->tree);
    }
    buffer_free(&later);
    return ok;
}

bool alpha_put_block_entity(nbt_t entity, int version, buffer_t *out, lost_name_t *lost,
                            cr_error *error) {
    *lost = (lost_name_t){0};
    downgrade_t downgrade = {.tables = contents_tables_get(error), .lost = lost};
    if (!downgrade.tables) return false;
    if (version >= VERSION_1_13 || !alpha_holds_block_entity(entity))
        return put_downgraded(&downgrade, entity, version, out, error);
    const bool is_alpha_form = is_in_alpha_form(nbt_tree_open(&downgrade.tree, entity));
    const bool ok = nbt_tree_check(&downgrade.tree, error);
    nbt_tree_free(&downgrade.tree);
    if (!ok) return false;
    if (!is_alpha_form) return put_downgraded(&downgrade, entity, version, out, error);
    nbt_put_with_string(out, entity, "id", alpha_id_of(entity));
    if (out->failed) return fail_no_memory(error);
    return true;
}
