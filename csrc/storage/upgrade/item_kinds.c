// The tags that meant something on one kind of item only, before 1.20.5.
#include "base/numbers.h"
#include "storage/upgrade/steps.h"

static nbt_node_t *component(const old_item_t *item, const char *name) {
    return node_ensure(item->components, name, NBT_COMPOUND);
}

static void move_list(const old_item_t *item, const char *name, const char *new_name) {
    nbt_node_t *list = take_typed(item->tag, name, NBT_LIST);
    if (node_first(list)) node_put(item->components, new_name, list);
}

static void upgrade_potion(const old_item_t *item) {
    nbt_node_t *contents = component(item, MC "potion_contents");
    const text_t potion = short_name(node_text(take_typed(item->tag, "Potion", NBT_STRING)));
    if (!text_equals(potion, "empty")) put_full_name(contents, "potion", potion);
    move_integer(item->tag, "CustomPotionColor", contents, "custom_color", NBT_INT);
    node_rename(item->tag, "CustomPotionEffects", "custom_potion_effects");
    upgrade_effects(item->upgrade,
                    node_move(item->tag, "custom_potion_effects", contents, "custom_effects"));
    remove_if_empty(item->components, contents);
}

static void upgrade_stew(const old_item_t *item) {
    FOR_EACH_NODE (effect, node_rename(item->tag, "Effects", "effects")) {
        const int64_t number = node_integer(node_take(effect, "EffectId"), 0);
        put_full_name(effect, "id", table_at(item->upgrade->tables, "effects", number));
        move_integer(effect, "EffectDuration", effect, "duration", NBT_INT);
    }
    move_list(item, "effects", MC "suspicious_stew_effects");
}

static void move_pages(const old_item_t *item, const char *name) {
    nbt_node_t *pages = take_typed(item->tag, "pages", NBT_LIST);
    if (!node_first(pages)) return;
    FOR_EACH_NODE (page, pages) node_wrap(page, "raw");
    node_put(component(item, name), "pages", pages);
}

static void upgrade_writable_book(const old_item_t *item) {
    move_pages(item, MC "writable_book_content");
}

static void upgrade_written_book(const old_item_t *item) {
    if (!node_get(item->tag, "pages") && !node_get(item->tag, "title")) return;
    move_pages(item, MC "written_book_content");
    nbt_node_t *book = component(item, MC "written_book_content");
    const text_t title = node_text(take_typed(item->tag, "title", NBT_STRING));
    node_wrap(node_put_text(book, "title", title), "raw");
    node_put_text(book, "author", node_text(take_typed(item->tag, "author", NBT_STRING)));
    move_integer(item->tag, "generation", book, "generation", NBT_INT);
    move_integer(item->tag, "resolved", book, "resolved", NBT_BYTE);
}

static void upgrade_explosion(const old_item_t *item, nbt_node_t *explosion) {
    const int64_t type = node_integer(node_take(explosion, "Type"), 0);
    const text_t shape = table_at(item->upgrade->tables, "firework_shapes", type);
    node_put_text(explosion, "shape", shape.length > 0 ? shape : text_of("small_ball"));
    node_rename(explosion, "Colors", "colors");
    node_rename(explosion, "FadeColors", "fade_colors");
    node_rename(explosion, "Trail", "has_trail");
    node_rename(explosion, "Flicker", "has_twinkle");
}

static void upgrade_firework_star(const old_item_t *item) {
    nbt_node_t *explosion = take_typed(item->tag, "Explosion", NBT_COMPOUND);
    upgrade_explosion(item, node_put(item->components, MC "firework_explosion", explosion));
}

static void upgrade_rocket(const old_item_t *item) {
    nbt_node_t *rocket = take_typed(item->tag, "Fireworks", NBT_COMPOUND);
    node_put(item->components, MC "fireworks", rocket);
    move_integer(rocket, "Flight", rocket, "flight_duration", NBT_BYTE);
    FOR_EACH_NODE (explosion, node_rename(rocket, "Explosions", "explosions"))
        upgrade_explosion(item, explosion);
}

static void upgrade_map(const old_item_t *item) {
    move_integer(item->tag, "map", item->components, MC "map_id", NBT_INT);
    nbt_node_t *marks = take_typed(item->tag, "Decorations", NBT_LIST);
    FOR_EACH_NODE (mark, marks) {
        const int64_t number = node_integer(node_get(mark, "type"), 0);
        const text_t type = table_at(item->upgrade->tables, "map_decorations", number);
        put_full_name(mark, "type", type.length > 0 ? type : text_of("player"));
        const nbt_node_t *turn = node_take(mark, "rot");
        node_put_real(mark, "rotation", NBT_FLOAT, turn ? nbt_real(turn->tag, 0) : 0);
        const text_t id = node_text(node_take(mark, "id"));
        node_put_as(component(item, MC "map_decorations"), id, node_remove(marks, mark));
    }
}

static void upgrade_compass(const old_item_t *item) {
    nbt_node_t *tag = item->tag;
    if (!node_get(tag, "LodestoneTracked") && !node_get(tag, "LodestonePos")) return;
    nbt_node_t *tracker = component(item, MC "lodestone_tracker");
    move_integer(tag, "LodestoneTracked", tracker, "tracked", NBT_BYTE);
    if (!node_get(tag, "LodestonePos") || !node_get(tag, "LodestoneDimension")) return;
    nbt_node_t *target = node_put_empty(tracker, "target", NBT_COMPOUND);
    node_move(tag, "LodestoneDimension", target, "dimension");
    node_move(tag, "LodestonePos", target, "pos");
    upgrade_position(target, "pos", "pos");
}

static void upgrade_head(const old_item_t *item) {
    upgrade_profile(node_move(item->tag, "SkullOwner", item->components, MC "profile"));
}

static void upgrade_bundle(const old_item_t *item) {
    remove_empty_items(node_get(item->tag, "Items"));
    move_list(item, "Items", MC "bundle_contents");
}

static void upgrade_crossbow(const old_item_t *item) {
    node_take(item->tag, "Charged");
    remove_empty_items(node_get(item->tag, "ChargedProjectiles"));
    move_list(item, "ChargedProjectiles", MC "charged_projectiles");
}

static void upgrade_mob_bucket(const old_item_t *item) {
    static const char *const NAMES[] = {
        "NoAI",   "Silent", "NoGravity", "Glowing",         "Invulnerable",
        "Health", "Age",    "Variant",   "HuntingCooldown", "BucketVariantTag"};
    nbt_node_t *mob = component(item, MC "bucket_entity_data");
    for (int i = 0; i < COUNT_OF(NAMES); i++) node_move(item->tag, NAMES[i], mob, NAMES[i]);
    remove_if_empty(item->components, mob);
}

static void upgrade_horn(const old_item_t *item) {
    node_move(item->tag, "instrument", item->components, MC "instrument");
}

static void upgrade_debug_stick(const old_item_t *item) {
    node_move(item->tag, "DebugProperty", item->components, MC "debug_stick_state");
}

static void upgrade_knowledge_book(const old_item_t *item) {
    move_list(item, "Recipes", MC "recipes");
}

static const struct {
    const char *name;
    void (*upgrade)(const old_item_t *item);
} KINDS[] = {
    {"axolotl_bucket", upgrade_mob_bucket},
    {"bundle", upgrade_bundle},
    {"cod_bucket", upgrade_mob_bucket},
    {"compass", upgrade_compass},
    {"crossbow", upgrade_crossbow},
    {"debug_stick", upgrade_debug_stick},
    {"filled_map", upgrade_map},
    {"firework_rocket", upgrade_rocket},
    {"firework_star", upgrade_firework_star},
    {"goat_horn", upgrade_horn},
    {"knowledge_book", upgrade_knowledge_book},
    {"lingering_potion", upgrade_potion},
    {"player_head", upgrade_head},
    {"potion", upgrade_potion},
    {"pufferfish_bucket", upgrade_mob_bucket},
    {"salmon_bucket", upgrade_mob_bucket},
    {"splash_potion", upgrade_potion},
    {"suspicious_stew", upgrade_stew},
    {"tadpole_bucket", upgrade_mob_bucket},
    {"tipped_arrow", upgrade_potion},
    {"tropical_fish_bucket", upgrade_mob_bucket},
    {"writable_book", upgrade_writable_book},
    {"written_book", upgrade_written_book},
};

void upgrade_tags_of_kind(const old_item_t *item) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (text_equals(item->name, KINDS[i].name)) KINDS[i].upgrade(item);
}
