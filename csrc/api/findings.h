// Handing findings out, which worlds and packs both do.
#pragma once

#include "api/handle.h"

bool copy_findings(const findings_t *all, cr_finding *findings, int32_t capacity, int32_t *count,
                   cr_error *error);
