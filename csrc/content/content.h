// Content: all that is loaded from one list of packs. It never changes, so every world and
// structure with the same packs shares it, on any thread, and only the first pays to load it.
#pragma once

#include "base/shared.h"
#include "content/model/models.h"
#include "content/pack/stack.h"

typedef struct content content_t;

// Loads the packs, unless they are loaded and their files have not changed since. What is wrong
// with them is added to `findings`, which may be NULL.
content_t *content_acquire(const char *const *packs, int pack_count, findings_t *findings,
                           cr_error *error);
void content_release(content_t *content);

// Content outlives its users, so that the next finds it loaded: the built-in content always, and
// that of the latest list of packs. After this call, whoever comes next loads it afresh.
void content_forget(void);

// A registry that the caller may add to. It must be destroyed before the content is released.
registry_t *content_copy_registry(const content_t *content, cr_error *error);

// One that all may read, and none may add to.
registry_t *content_shared_registry(const content_t *content);

// The baked models for one of its registries, which the caller releases. They are baked on first
// need, and are shared unless a generator has given the registry's biomes other colours.
const models_t *content_models(content_t *content, const registry_t *registry, findings_t *findings,
                               cr_error *error);

// With the packs locked: where a generator keeps the settings that it last read, for the next
// world. New worlds and saved ones each have a slot.
shared_slot_t *content_settings_cache(content_t *content, bool is_saved);

// The packs' lists of files, which anyone may look at.
const pack_stack_t *content_packs(const content_t *content);

// One thread at a time may read the files themselves. The faults that it meets are moved to
// `findings` when it is done.
pack_stack_t *content_lock_packs(content_t *content);
void content_unlock_packs(content_t *content, findings_t *findings);
