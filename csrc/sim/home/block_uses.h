// Carries out the uses that the catalog gives to blocks (content/item/uses.h): pressing a button,
// tilling, stripping a log, lighting a candle, filling a flower pot, and so on.
#pragma once

#include "sim/home/use.h"

// The aimed block's own uses.
use_handler_t block_own_use;

// What the item in the hand does to that block.
use_handler_t block_item_use;
