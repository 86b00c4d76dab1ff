// Walks an entity or a block entity, and runs a pass's step on every item, entity, block entity,
// text and block state nested in it. The tables say where Minecraft puts each.
#include "base/numbers.h"
#include "storage/upgrade/steps.h"

// The names are those of 1.18 and later, since older ones have been upgraded before the walk looks
// inside a node.
typedef struct {
    const char *path;
    node_kind_t kind;
} nesting_t;

// Entities and block entities share many of these, such as a spawner's and a spawner minecart's.
static const nesting_t IN_HOLDER[] = {
    {"Items/*", ITEM},
    {"Inventory/*", ITEM},
    {"HandItems/*", ITEM},
    {"ArmorItems/*", ITEM},
    {"equipment/*", ITEM},
    {"ArmorItem", ITEM},
    {"Book", ITEM},
    {"DecorItem", ITEM},
    {"FireworksItem", ITEM},
    {"Item", ITEM},
    {"RecordItem", ITEM},
    {"SaddleItem", ITEM},
    {"Trident", ITEM},
    {"body_armor_item", ITEM},
    {"item", ITEM},
    {"weapon", ITEM},
    {"Offers/Recipes/*/buy", ITEM},
    {"Offers/Recipes/*/buyB", ITEM},
    {"Offers/Recipes/*/sell", ITEM},
    {"config/key_item", ITEM},
    {"server_data/items_to_eject/*", ITEM},
    {"shared_data/display_item", ITEM},
    {"Passengers/*", ENTITY},
    {"SpawnData/entity", ENTITY},
    {"SpawnPotentials/*/data/entity", ENTITY},
    {"Bees/*/EntityData", ENTITY},
    {"bees/*/entity_data", ENTITY},
    {"spawn_data/entity", ENTITY},
    {"normal_config/spawn_potentials/*/data/entity", ENTITY},
    {"ominous_config/spawn_potentials/*/data/entity", ENTITY},
    {"TileEntityData", BLOCK_ENTITY},
    {"components", COMPONENTS},
    {"lock/components", COMPONENTS},
    {"CustomName", TEXT},
    {"LastOutput", TEXT},
    {"Text1", TEXT},
    {"Text2", TEXT},
    {"Text3", TEXT},
    {"Text4", TEXT},
    {"custom_name", TEXT},
    {"text", TEXT},
    {"front_text/messages/*", TEXT},
    {"front_text/filtered_messages/*", TEXT},
    {"back_text/messages/*", TEXT},
    {"back_text/filtered_messages/*", TEXT},
    {"BlockState", STATE},
    {"DisplayState", STATE},
    {"blockState", STATE},
    {"block_state", STATE},
    {"carriedBlockState", STATE},
    {"inBlockState", STATE},
};

static const nesting_t IN_COMPONENTS[] = {
    {MC "bundle_contents/*", ITEM_OR_ID},
    {MC "charged_projectiles/*", ITEM_OR_ID},
    {MC "container/*/item", ITEM_OR_ID},
    {MC "sulfur_cube_content", ITEM_OR_ID},
    {MC "use_remainder", ITEM_OR_ID},
    {MC "bees/*/entity_data", ENTITY},
    {MC "entity_data", ENTITY},
    {MC "block_entity_data", BLOCK_ENTITY},
    {MC "lock/components", COMPONENTS},
    {MC "custom_name", TEXT},
    {MC "item_name", TEXT},
    {MC "lore/*", TEXT},
    {MC "written_book_content/pages/*", PAGE},
};

void visit_path(upgrade_t *upgrade, nbt_node_t *node, text_t path, visitor_t *visitor,
                const void *context) {
    if (!node) return;
    if (path.length == 0) {
        visitor(upgrade, node, context);
        return;
    }
    const text_t name = text_split(&path, '/');
    if (!text_equals(name, "*")) {
        visit_path(upgrade, node_find(node, name), path, visitor, context);
        return;
    }
    FOR_EACH_NODE (child, node) visit_path(upgrade, child, path, visitor, context);
}

static void visit(upgrade_t *upgrade, nbt_node_t *node, node_kind_t kind);

static void visit_nested(upgrade_t *upgrade, nbt_node_t *node, const void *nesting) {
    visit(upgrade, node, ((const nesting_t *)nesting)->kind);
}

static void follow_all(upgrade_t *upgrade, nbt_node_t *node, const nesting_t *nestings, int count) {
    for (int i = 0; i < count; i++)
        visit_path(upgrade, node, text_of(nestings[i].path), visit_nested, &nestings[i]);
}

// What an item's tag holds may leave out its id, which the steps need.
static void visit_with_id(upgrade_t *upgrade, nbt_node_t *node, text_t id, node_kind_t kind) {
    if (!node_is(node, NBT_COMPOUND)) return;
    const bool is_lent = !node_get(node, "id") && put_full_name(node, "id", id);
    visit(upgrade, node, kind);
    if (is_lent) node_take(node, "id");
}

static void visit_tag(upgrade_t *upgrade, nbt_node_t *item) {
    nbt_node_t *tag = node_get(item, "tag");
    if (!node_is(tag, NBT_COMPOUND)) return;
    text_t name = short_id_of(item);
    if (text_equals(name, "bundle")) {
        FOR_EACH_NODE (stack, node_get(tag, "Items")) visit(upgrade, stack, ITEM);
    }
    FOR_EACH_NODE (stack, node_get(tag, "ChargedProjectiles")) visit(upgrade, stack, ITEM);
    const text_t block = nbt_tree_join(&upgrade->tree, MC, name, "");
    const block_entity_type_t *type = block_entity_type_of(upgrade->blocks, block.data);
    visit_with_id(upgrade, node_get(tag, "BlockEntityTag"), text_of(type ? type->id : ""),
                  BLOCK_ENTITY);
    text_take_suffix(&name, "_spawn_egg");
    visit_with_id(upgrade, node_get(tag, "EntityTag"), name, ENTITY);
}

static void visit_children(upgrade_t *upgrade, nbt_node_t *node, node_kind_t kind) {
    if (kind == ITEM) {
        visit(upgrade, node_get(node, "components"), COMPONENTS);
        if (!reaches(upgrade, VERSION_1_20_5)) visit_tag(upgrade, node);
    } else if (kind == COMPONENTS) {
        follow_all(upgrade, node, IN_COMPONENTS, COUNT_OF(IN_COMPONENTS));
    } else {
        follow_all(upgrade, node, IN_HOLDER, COUNT_OF(IN_HOLDER));
    }
}

static void run(upgrade_t *upgrade, step_t *step, nbt_node_t *node) {
    if (step && node) step(upgrade, node);
}

static void visit_compound(upgrade_t *upgrade, nbt_node_t *node, node_kind_t kind) {
    const pass_t *pass = upgrade->pass;
    step_t *const steps[] = {[BLOCK_ENTITY] = pass->block_entity,
                             [ENTITY] = pass->entity,
                             [ITEM] = pass->item,
                             [COMPONENTS] = pass->components};
    const text_t outer = upgrade->holder;
    const text_t id = node_text(node_get(node, "id"));
    if (id.length > 0) upgrade->holder = id;
    if (!pass->is_bottom_up) run(upgrade, steps[kind], node);
    visit_children(upgrade, node, kind);
    if (pass->is_bottom_up) run(upgrade, steps[kind], node);
    upgrade->holder = outer;
}

// It only ever goes down the tree, so the limit on NBT's nesting bounds this recursion too.
static void visit(upgrade_t *upgrade, nbt_node_t *node, node_kind_t kind) {
    const pass_t *pass = upgrade->pass;
    if (kind == ITEM_OR_ID) {
        if (node_is(node, NBT_STRING) && undoes(upgrade, VERSION_26_1)) node_wrap(node, "id");
        kind = ITEM;
    }
    if (kind == PAGE && node_get(node, "raw")) {
        run(upgrade, pass->text, node_get(node, "raw"));
        run(upgrade, pass->text, node_get(node, "filtered"));
    } else if (kind == PAGE || kind == TEXT) {
        run(upgrade, pass->text, node);
    } else if (kind == STATE) {
        run(upgrade, pass->state, node);
    } else if (node_is(node, NBT_COMPOUND)) {
        visit_compound(upgrade, node, kind);
    }
}

void upgrade_walk(upgrade_t *upgrade, const pass_t *pass, nbt_node_t *node, node_kind_t kind) {
    const pass_t *outer = upgrade->pass;
    upgrade->pass = pass;
    visit(upgrade, node, kind);
    upgrade->pass = outer;
}
