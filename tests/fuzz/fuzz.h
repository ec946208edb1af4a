// fuzz.h: what each NAME_fuzz.c provides. driver.c turns it into a libFuzzer program or a regression test.
#pragma once

#include "shared/base/bytes.h"

typedef struct seed_sink seed_sink;
void fuzz_seed(seed_sink *sink, bytes input); // Provided by the driver.

void fuzz_seeds(seed_sink *sink); // Gives the sink valid inputs, made by our own encoders, to start from.
void fuzz_one(bytes input);       // Aborts on a finding.
