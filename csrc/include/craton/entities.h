// The entities that a game simulates.
#pragma once

#include "craton/game.h"
