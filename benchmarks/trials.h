// Each of these adds a family of trials. All of them time the functions that the game itself calls.
#pragma once

#include "subjects.h"

// NAME.sections (palettes and masks), NAME.masks, NAME.light, NAME.mesh and NAME.merge, for each
// chunk.
void add_chunk_trials(const char *name, subject_t *subject);

void add_noise_trial(void);
void add_generation_trial(subject_t *subject);
void add_stb_trial(subject_t *cubes); // where that library is installed
void add_edit_trials(void);
void add_tick_trials(void);
void add_streaming_trials(void);
void add_start_up_trials(void);
void add_storage_trials(const char *anvil_world);
void add_saving_trial(subject_t *subject);
void add_yardstick(const char *alpha_world);
void add_memory_facts(const char *alpha_world);
