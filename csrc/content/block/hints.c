#include "content/block/hints.h"

#include <stdio.h>
#include <string.h>

#include "base/spelling.h"

static text_t without_own_namespace(text_t name) {
    text_take_prefix(&name, "minecraft:");
    return name;
}

static text_t without_namespace(text_t name) {
    if (text_contains(name, ':')) text_split(&name, ':');
    return name;
}

const char *hint_block(registry_t *registry, text_t typed) {
    spelling_t spelling = suggester_start(without_own_namespace(typed));
    const char *namesake = NULL; // the same name in another namespace
    pthread_mutex_lock(&registry->mutex);
    for (int i = 0; i < registry->block_count; i++) {
        const text_t name = without_own_namespace(text_of(registry->blocks[i].name));
        spelling_offer(&spelling, name.data);
        if (!namesake && text_compare(without_namespace(name), without_namespace(typed)) == 0)
            namesake = name.data;
    }
    pthread_mutex_unlock(&registry->mutex);
    const bool has_namespace = text_contains(typed, ':');
    if (has_namespace && spelling.nearest) return spelling.nearest;
    return namesake ? namesake : spelling.nearest;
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
