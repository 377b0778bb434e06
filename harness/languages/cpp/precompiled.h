// All that a solution's unit needs. It is compiled once, which saves most of each build.
#pragma once

#include "call.h"
#include "prelude.h"
