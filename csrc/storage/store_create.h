#pragma once

#include "storage/store_open.h"
