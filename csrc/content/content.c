#include "content/content.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "content/block/definition/load.h"
#include "content/item/load.h"
#include "os/fingerprint.h"

struct content {
    // Guarded by the cache's mutex.
    content_t *next;
    int user_count;
    bool is_cached;

    // Constant once loaded.
    uint64_t fingerprint; // of the list of packs, and their files
    registry_t *registry;
    registry_t *shared_registry;
    findings_t load_findings;
    pack_quota_t quotas[PACK_LIMIT + 1]; // each pack's quota, as it was after loading

    pthread_mutex_t mutex; // guards the rest
    pack_stack_t packs;
    const models_t *models; // NULL until they are first needed
    findings_t bake_findings;
    catalog_t *catalog; // NULL until it is first needed
    findings_t catalog_findings;
    shared_slot_t settings_caches[2];
};

static struct {
    pthread_mutex_t mutex;
    content_t *first;
} cache = {.mutex = PTHREAD_MUTEX_INITIALIZER};

static bool has_packs(const content_t *content) { return content->packs.count > 1; }

static void destroy(content_t *content) {
    for (int i = 0; i < COUNT_OF(content->settings_caches); i++)
        shared_release(content->settings_caches[i].data, content->settings_caches[i].clean_up);
    models_release(content->models);
    catalog_destroy(content->catalog);
    registry_destroy(content->shared_registry);
    registry_destroy(content->registry);
    pack_stack_close(&content->packs);
    findings_free(&content->load_findings);
    findings_free(&content->bake_findings);
    findings_free(&content->catalog_findings);
    pthread_mutex_destroy(&content->mutex);
    free(content);
}

// Leaves the stack's findings empty, so that the next reader gets only those that it causes.
static findings_t take_findings(content_t *content) {
    const findings_t findings = content->packs.findings;
    content->packs.findings = (findings_t){0};
    return findings;
}

static bool load(content_t *content, const char *const *packs, int pack_count, cr_error *error) {
    if (!pack_stack_open(&content->packs, packs, pack_count, error)) return false;
    content->registry = registry_load(&content->packs, error);
    if (!content->registry) return false;
    content->shared_registry = registry_copy(content->registry, error);
    if (!content->shared_registry) return false;
    for (int level = LEVEL_BUILT_IN + 1; level < content->packs.count; level++)
        content->quotas[level] = *content->packs.packs[level].source.quota;

    // A pack's author expects to hear of every bad file as soon as a world opens.
    if (tables_are_in_packs(&content->packs)) {
        content->catalog = catalog_load(&content->packs, content->registry, error);
        if (!content->catalog) return false;
    }
    content->load_findings = take_findings(content);
    return true;
}

static content_t *create(const char *const *packs, int pack_count, cr_error *error) {
    content_t *content = allocated(calloc(1, sizeof *content), error);
    if (!content) return NULL;
    pthread_mutex_init(&content->mutex, NULL);
    content->user_count = 1;
    if (load(content, packs, pack_count, error)) return content;
    destroy(content);
    return NULL;
}

// Hashes the packs' paths and files. False if the packs cannot be cached, because the hash could
// miss a change: a blocks.mccpp file, for example, has its textures beside it. A path is hashed as
// it was typed, since findings quote it.
static bool take_fingerprint(const char *const *packs, int pack_count, uint64_t *fingerprint) {
    *fingerprint = hash_mix((uint64_t)pack_count);
    for (int i = 0; i < pack_count; i++) {
        text_t name = text_of(packs[i]);
        const bool is_zip = text_take_suffix(&name, ".zip");
        if (!is_zip && path_kind(packs[i]) != PATH_FOLDER) return false;
        if (!path_fingerprint(packs[i], fingerprint)) return false;
        for (const char *c = packs[i]; *c; c++) *fingerprint = hash_combine(*fingerprint, *c);
    }
    return true;
}

// With the cache's mutex held.
static void uncache(content_t **link) {
    content_t *content = *link;
    *link = content->next;
    content->is_cached = false;
    if (content->user_count == 0) destroy(content);
}

// A forked child shares the file offset of each open zip with its parent, and lacks the threads
// that may hold a lock. So it keeps only built-in content that was not locked.
static void reset_cache_in_child(void) {
    content_t *kept = NULL;
    for (content_t *content = cache.first; content; content = content->next) {
        pthread_mutex_init(&content->shared_registry->mutex, NULL);
        content->is_cached = !has_packs(content) && pthread_mutex_trylock(&content->mutex) == 0;
        if (!content->is_cached) continue;
        pthread_mutex_unlock(&content->mutex);
        kept = content;
    }
    if (kept) kept->next = NULL;
    cache.first = kept;
    pthread_mutex_unlock(&cache.mutex);
}

static void lock_cache(void) { pthread_mutex_lock(&cache.mutex); }
static void unlock_cache(void) { pthread_mutex_unlock(&cache.mutex); }
static void watch_for_forks(void) {
    pthread_atfork(lock_cache, unlock_cache, reset_cache_in_child);
}

// With the cache's mutex held.
static content_t *take_cached(uint64_t fingerprint) {
    for (content_t **link = &cache.first; *link; link = &(*link)->next) {
        content_t *content = *link;
        if (content->fingerprint != fingerprint) continue;
        if (!memory_image_is_open(&content->registry->image)) {
            uncache(link);
            return NULL;
        }
        content->user_count++;
        return content;
    }
    return NULL;
}

// Two threads may have loaded the same packs at once. The first to get here is kept.
static content_t *add_to_cache(content_t *loaded, uint64_t fingerprint) {
    lock_cache();
    content_t *earlier = take_cached(fingerprint);
    if (!earlier) {
        loaded->fingerprint = fingerprint;
        loaded->is_cached = true;
        loaded->next = cache.first;
        cache.first = loaded;
    }
    unlock_cache();
    if (!earlier) return loaded;
    destroy(loaded);
    return earlier;
}

static content_t *find_or_create(const char *const *packs, int pack_count, cr_error *error) {
    uint64_t fingerprint = 0;
    if (pack_count > PACK_LIMIT || !take_fingerprint(packs, pack_count, &fingerprint))
        return create(packs, pack_count, error);
    lock_cache();
    content_t *content = take_cached(fingerprint);
    unlock_cache();
    if (content) return content;
    content = create(packs, pack_count, error);
    if (!content || content->load_findings.has_failed_reads) return content;
    return add_to_cache(content, fingerprint);
}

content_t *content_acquire(const char *const *packs, int pack_count, findings_t *findings,
                           cr_error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);
    content_t *content = find_or_create(packs, pack_count, error);
    if (content && findings) findings_add_all(findings, &content->load_findings);
    return content;
}

// With the cache's mutex held.
static void drop_unused_packs(const content_t *kept) {
    for (content_t **link = &cache.first; *link;) {
        const content_t *content = *link;
        if (content->user_count == 0 && has_packs(content) && content != kept) uncache(link);
        else link = &(*link)->next;
    }
}

void content_release(content_t *content) {
    if (!content) return;
    lock_cache();
    assert(content->user_count > 0);
    content->user_count--;
    if (content->user_count == 0 && !content->is_cached) destroy(content);
    else if (content->user_count == 0 && has_packs(content)) drop_unused_packs(content);
    unlock_cache();
}

// Also runs when the program ends or unloads the library. A leak checker does not look inside the
// mapped registries, and would otherwise report what they point to.
__attribute__((destructor)) void content_clear_cache(void) {
    lock_cache();
    while (cache.first) uncache(&cache.first);
    unlock_cache();
}

registry_t *content_copy_registry(const content_t *content, cr_error *error) {
    return registry_copy(content->registry, error);
}

registry_t *content_shared_registry(const content_t *content) { return content->shared_registry; }

shared_slot_t *content_settings_cache(content_t *content, bool is_saved) {
    return &content->settings_caches[is_saved];
}

const pack_stack_t *content_packs(const content_t *content) { return &content->packs; }

// Each reader starts with the quotas as loading left them, so its results do not depend on earlier
// readers.
pack_stack_t *content_lock_packs(content_t *content) {
    pthread_mutex_lock(&content->mutex);
    for (int level = LEVEL_BUILT_IN + 1; level < content->packs.count; level++)
        *content->packs.packs[level].source.quota = content->quotas[level];
    return &content->packs;
}

void content_unlock_packs(content_t *content, findings_t *findings) {
    findings_t found = take_findings(content);
    pthread_mutex_unlock(&content->mutex);
    findings_add_all(findings, &found);
    findings_free(&found);
}

static bool has_own_colours(const registry_t *registry) {
    for (int biome = 0; biome < CLIMATE_LIMIT; biome++) {
        const tint_t *own = registry->climates[biome].colours;
        const tint_t *usual = registry->original->climates[biome].colours;
        if (memcmp(own, usual, TINT_KINDS * sizeof *own) != 0) return true;
    }
    return false;
}

static const models_t *shared_models(content_t *content, findings_t *findings, cr_error *error) {
    if (!content->models) {
        const models_t *models =
            models_bake(content->shared_registry, &content->packs, DETAIL_FULL, error);
        if (!models || content->packs.findings.has_failed_reads) return models;
        content->models = models;
        content->bake_findings = take_findings(content);
    }
    findings_add_all(findings, &content->bake_findings);
    return shared_retain(content->models);
}

const models_t *content_models(content_t *content, const registry_t *registry, findings_t *findings,
                               cr_error *error) {
    assert(registry->original == content->registry);
    pack_stack_t *packs = content_lock_packs(content);
    const models_t *models = has_own_colours(registry)
                                 ? models_bake(registry, packs, DETAIL_FULL, error)
                                 : shared_models(content, findings, error);
    content_unlock_packs(content, findings);
    return models;
}

const catalog_t *content_catalog(content_t *content, findings_t *findings, cr_error *error) {
    pthread_mutex_lock(&content->mutex);
    if (!content->catalog) {
        content->catalog = catalog_load(&content->packs, content->registry, error);
        findings_free(&content->catalog_findings);
        content->catalog_findings = take_findings(content);
    }
    const catalog_t *catalog = content->catalog;
    if (findings) findings_add_all(findings, &content->catalog_findings);
    pthread_mutex_unlock(&content->mutex);
    return catalog;
}
