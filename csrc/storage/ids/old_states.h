// Block states as Minecraft named them before 1.13, such as planks[variant=birch]. Only structure
// files have those names, since chunks had numbers. The rules are in data/old_states.yml.
#pragma once

#include "codec/yml.h"
#include "content/block/state_name.h"

typedef struct {
    yml_file_t file;
    yml_t rules;
} old_states_t;

bool old_states_open(old_states_t *old, cr_error *error);
void old_states_close(old_states_t *old);

// A block that Minecraft never had is kept as it is.
bool old_states_resolve(const old_states_t *old, registry_t *registry, const state_name_t *name,
                        state_t *state, cr_error *error);
