// Content is everything that is loaded from one list of packs: the block registry, the baked
// models and the catalog. It never changes, so a process-wide cache shares it between all worlds
// and structures with the same packs, on any thread. Only the first of them pays to load it.
#pragma once

#include "base/shared.h"
#include "content/item/catalog.h"
#include "content/model/models.h"
#include "content/pack/stack.h"

typedef struct content content_t;

// Loads the packs, unless they are cached and their files have not changed since. Their errors and
// warnings are added to `findings`, which may be NULL.
content_t *content_acquire(const char *const *packs, int pack_count, findings_t *findings,
                           cr_error *error);
void content_release(content_t *content);

// The cache keeps some content that has no users: the built-in content, and that of the latest list
// of packs. This empties the cache, so that the next content_acquire loads from the files.
void content_clear_cache(void);

// A registry that the caller may add to. It must be destroyed before the content is released.
registry_t *content_copy_registry(const content_t *content, cr_error *error);

// A read-only registry, shared by all users of the content.
registry_t *content_shared_registry(const content_t *content);

// The baked models for one of the content's registries. The caller releases them. They are baked on
// first use, and are shared unless a generator has changed the registry's biome colours.
const models_t *content_models(content_t *content, const registry_t *registry, findings_t *findings,
                               cr_error *error);

// The items, recipes, mining times and loot. They are loaded on first use, and last as long as the
// content. If a pack adds to them, content_acquire has loaded them and reported the problems.
const catalog_t *content_catalog(content_t *content, findings_t *findings, cr_error *error);

// Where the generator caches the settings that it last parsed. There is one slot for new worlds and
// one for saved ones. The packs must be locked.
shared_slot_t *content_settings_cache(content_t *content, bool is_saved);

// The packs' indexes of files may be read without the lock.
const pack_stack_t *content_packs(const content_t *content);

// Reading the files themselves needs this lock. Unlocking moves the problems that were found
// meanwhile to `findings`.
pack_stack_t *content_lock_packs(content_t *content);
void content_unlock_packs(content_t *content, findings_t *findings);
