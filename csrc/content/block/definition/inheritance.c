#include "content/block/definition/inheritance.h"

#include <stdlib.h>

#include "base/suggest.h"

bool classes_add(classes_t *classes, text_t name, yml_t definition, cr_error *error) {
    if (name_map_get(&classes->by_name, name) != MAP_ABSENT)
        return yml_fail(definition, error, "the class %s is defined twice", name.data);
    const int index = classes->definitions.count;
    if (!array_push(&classes->definitions, definition)) return fail_no_memory(error);
    if (!name_map_put(&classes->by_name, name, index)) return fail_no_memory(error);
    return true;
}

void classes_free(classes_t *classes) {
    free(classes->definitions.items);
    name_map_free(&classes->by_name);
}

static bool fail_unknown_class(const classes_t *classes, yml_t name, cr_error *error) {
    suggester_t suggester = suggester_start(yml_text(name));
    for (int i = 0; i < classes->by_name.entries.count; i++)
        suggester_add(&suggester, classes->by_name.entries.items[i].name.data);
    return yml_fail(name, error, "no block class is named '%s'%s", yml_text(name).data,
                    suggester_message(&suggester).text);
}

bool inheritance_resolve(const classes_t *classes, yml_t definition, inheritance_t *inheritance,
                         cr_error *error) {
    *inheritance = (inheritance_t){.class_index = MAP_ABSENT};
    for (;;) {
        if (!yml_is_mapping(definition))
            return yml_fail(definition, error, "expected 'key: value' pairs");
        if (inheritance->depth == INHERITANCE_LIMIT)
            return yml_fail(definition, error, "classes go more than %d deep", INHERITANCE_LIMIT);
        inheritance->layers[inheritance->depth++] = definition;
        yml_t name = yml_find(definition, "block_class");
        if (!name.node) name = yml_find(definition, "base_class");
        if (!name.node) return true;
        const int index = name_map_get(&classes->by_name, yml_text(name));
        if (index == MAP_ABSENT) return fail_unknown_class(classes, name, error);
        if (inheritance->depth == 1) inheritance->class_index = index;
        definition = classes->definitions.items[index];
    }
}

yml_t inheritance_owner(const inheritance_t *inheritance, const char *key) {
    for (int i = 0; i < inheritance->depth; i++)
        if (yml_find(inheritance->layers[i], key).node) return inheritance->layers[i];
    return inheritance->layers[0];
}
