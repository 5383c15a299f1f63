#pragma once

#include "core/coach/training/training.h"

#include <memory>

namespace twenty48 {

std::unique_ptr<Training> nTupleTraining(const TrainingPlan& plan, int threads);

} // namespace twenty48
