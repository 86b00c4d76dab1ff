// The internals of the pass that goes down. steps.h explains passes.
#pragma once

#include "storage/upgrade/steps.h"

step_t downgrade_block_entity, downgrade_entity, downgrade_item, downgrade_components;
step_t downgrade_text, downgrade_renamed_tags, downgrade_sign, downgrade_spawner;

// Finds the words of JSON text. False if it has anything else, such as a colour.
bool find_plain_text(upgrade_t *upgrade, nbt_node_t *json, text_t *plain);

// limits.c: what the target version lacks. A refusal is recorded, and the pass goes on.
void refuse_name(upgrade_t *upgrade, const char *noun, text_t name);    // it has no such thing
void refuse_content(upgrade_t *upgrade, const char *noun, text_t name); // the holder cannot have it
bool may_lack_names(const upgrade_t *upgrade);
void require_name(upgrade_t *upgrade, const char *table, const char *noun, text_t name);
void require_item(upgrade_t *upgrade, text_t name);
step_t require_names_in_item, require_names_in_components, require_names_in_holder;
bool has_usual_value(nbt_node_t *tag, text_t usual);
step_t remove_added_tags; // of an entity or block entity; one with an unusual value is refused

// downgrade_values.c: what items, entities and block entities have in common.
int64_t number_in(const upgrade_t *upgrade, const char *table, text_t name); // or -1
int64_t effect_number(upgrade_t *upgrade, text_t name);
void downgrade_position(nbt_node_t *compound, const char *name, const char *old_name);
step_t downgrade_effects, downgrade_custom_effects, downgrade_stew_effect;
text_t bare_attribute_name(text_t name); // without a prefix such as "generic."
step_t downgrade_attribute_name, downgrade_modifier, downgrade_to_legacy_modifier;
step_t downgrade_profile, downgrade_banner_patterns, downgrade_sherds;
void downgrade_lock(upgrade_t *upgrade, nbt_node_t *compound, const char *name,
                    const char *old_name);
bool spread_potion_contents(nbt_node_t *contents, nbt_node_t *to, const char *colour,
                            const char *effects);
