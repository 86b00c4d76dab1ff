// The decay of leaves. It never reads the `distance` property.
//
// The leaves that hung from a removed log decay unless another log is within six steps, through the
// faces of leaves. That is Minecraft's rule. Ragged crowns also have leaves that are further out,
// or that are joined only at corners. Those are tested when a neighbour goes and on random ticks,
// and their steps may be diagonal, so a standing tree keeps its outer leaves.
#pragma once

#include "sim/growth/site.h"

// Whether they are leaves that no player placed.
bool leaves_are_natural(const site_t *site, cell_ref_t cell);

// Schedules ticks for the leaves that depended on a log or a leaf that has gone from the cell.
void leaves_note_removal(site_t *site, cell_ref_t cell, bool was_log);

void leaves_tick(site_t *site, cell_ref_t cell, tick_kind_t kind);
void leaves_random_tick(site_t *site, cell_ref_t cell);
