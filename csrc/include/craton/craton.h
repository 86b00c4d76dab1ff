// The whole of Craton's C API.
#pragma once

#include "craton/arrays.h"
#include "craton/building.h"
#include "craton/core.h"
#include "craton/editing.h"
#include "craton/game.h"
#include "craton/land.h"
#include "craton/pack_assets.h"
#include "craton/packs.h"
#include "craton/parcel.h"
#include "craton/picture.h"
#include "craton/png.h"
#include "craton/storage.h"
#include "craton/structure.h"
#include "craton/tables.h"
#include "craton/view.h"
#include "craton/world.h"
