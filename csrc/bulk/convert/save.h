// Converts the save at a path: every dimension, the level and the other files, or one dimension.
#pragma once

#include "base/error.h"
#include "content/pack/findings.h"
#include "craton/storage.h"

cr_convert_report *convert_save(const cr_convert_def *def, cr_error *error);
const findings_t *convert_report_findings(const cr_convert_report *report);
void convert_report_destroy(cr_convert_report *report);
