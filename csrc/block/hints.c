#include "block/hints.h"

#include <stdio.h>
#include <string.h>

#include "base/spelling.h"

static text_t without_own_namespace(text_t name) {
    text_take_prefix(&name, "minecraft:");
    return name;
}

const char *hint_block(const registry_t *registry, text_t typed) {
    spelling_t spelling = spelling_start(without_own_namespace(typed));
    for (int i = 0; i < registry->defined_block_count; i++)
        spelling_offer(&spelling, without_own_namespace(text_of(registry->blocks[i].name)).data);
    return spelling.nearest;
}

static void append(cr_error *error, const char *separator, const char *word) {
    const size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used, "%s%s", separator, word);
}

void hint_properties(const block_t *block, cr_error *error) {
    for (int i = 0; i < block->property_count; i++)
        append(error, i == 0 ? "; it has " : ", ", block->properties[i].name);
}

void hint_values(const property_t *property, cr_error *error) {
    for (int i = 0; i < property->value_count; i++)
        append(error, i == 0 ? "; choose from " : ", ", property->values[i]);
}
