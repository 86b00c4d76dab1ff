// Walks a block entity from the top down, and runs a pass's step on every item, entity, block
// entity and text nested in it. The tables say where Minecraft puts each.
#include "base/numbers.h"
#include "storage/upgrade/steps.h"

typedef enum { BLOCK_ENTITY, ENTITY, ITEM, COMPONENTS, TEXT, PAGE } kind_t;

// In a path, * is each child of a list or compound. The names are those of DATA_VERSION and later,
// since a step has run on a node before the walk looks inside it.
typedef struct {
    const char *path;
    kind_t kind;
} nesting_t;

// Entities and block entities share many of these, such as a spawner's and a spawner minecart's.
static const nesting_t IN_HOLDER[] = {
    {"Items/*", ITEM},
    {"Inventory/*", ITEM},
    {"HandItems/*", ITEM},
    {"ArmorItems/*", ITEM},
    {"equipment/*", ITEM},
    {"Book", ITEM},
    {"FireworksItem", ITEM},
    {"Item", ITEM},
    {"RecordItem", ITEM},
    {"SaddleItem", ITEM},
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
    {"bees/*/entity_data", ENTITY},
    {"spawn_data/entity", ENTITY},
    {"normal_config/spawn_potentials/*/data/entity", ENTITY},
    {"ominous_config/spawn_potentials/*/data/entity", ENTITY},
    {"TileEntityData", BLOCK_ENTITY},
    {"components", COMPONENTS},
    {"lock/components", COMPONENTS},
    {"CustomName", TEXT},
    {"LastOutput", TEXT},
    {"custom_name", TEXT},
    {"text", TEXT},
    {"front_text/messages/*", TEXT},
    {"front_text/filtered_messages/*", TEXT},
    {"back_text/messages/*", TEXT},
    {"back_text/filtered_messages/*", TEXT},
};

static const nesting_t IN_COMPONENTS[] = {
    {MC "bundle_contents/*", ITEM},
    {MC "charged_projectiles/*", ITEM},
    {MC "container/*/item", ITEM},
    {MC "use_remainder", ITEM},
    {MC "bees/*/entity_data", ENTITY},
    {MC "entity_data", ENTITY},
    {MC "block_entity_data", BLOCK_ENTITY},
    {MC "lock/components", COMPONENTS},
    {MC "custom_name", TEXT},
    {MC "item_name", TEXT},
    {MC "lore/*", TEXT},
    {MC "written_book_content/pages/*", PAGE},
};

static void visit(upgrade_t *upgrade, nbt_node_t *node, kind_t kind);

static void follow(upgrade_t *upgrade, nbt_node_t *node, text_t path, kind_t kind) {
    if (!node) return;
    if (path.length == 0) {
        visit(upgrade, node, kind);
        return;
    }
    const text_t name = text_split(&path, '/');
    if (!text_equals(name, "*")) {
        follow(upgrade, node_find(node, name), path, kind);
        return;
    }
    FOR_EACH_NODE (child, node) follow(upgrade, child, path, kind);
}

static void follow_all(upgrade_t *upgrade, nbt_node_t *node, const nesting_t *nestings, int count) {
    for (int i = 0; i < count; i++)
        follow(upgrade, node, text_of(nestings[i].path), nestings[i].kind);
}

static void run(upgrade_t *upgrade, step_t *step, nbt_node_t *node) {
    if (step && node) step(upgrade, node);
}

// It only ever goes down the tree, so the limit on NBT's nesting bounds this recursion too.
static void visit(upgrade_t *upgrade, nbt_node_t *node, kind_t kind) {
    const pass_t *pass = upgrade->pass;
    if (kind == PAGE && node_get(node, "raw")) {
        run(upgrade, pass->text, node_get(node, "raw"));
        run(upgrade, pass->text, node_get(node, "filtered"));
    } else if (kind == PAGE || kind == TEXT) {
        run(upgrade, pass->text, node);
    } else if (!node_is(node, NBT_COMPOUND)) {
        return;
    } else if (kind == ITEM) {
        run(upgrade, pass->item, node);
        visit(upgrade, node_get(node, "components"), COMPONENTS);
    } else if (kind == COMPONENTS) {
        run(upgrade, pass->components, node);
        follow_all(upgrade, node, IN_COMPONENTS, COUNT_OF(IN_COMPONENTS));
    } else {
        run(upgrade, kind == ENTITY ? pass->entity : pass->block_entity, node);
        follow_all(upgrade, node, IN_HOLDER, COUNT_OF(IN_HOLDER));
    }
}

void upgrade_walk(upgrade_t *upgrade, nbt_node_t *block_entity) {
    visit(upgrade, block_entity, BLOCK_ENTITY);
}
