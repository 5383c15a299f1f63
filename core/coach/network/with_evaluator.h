#pragma once

#include "core/coach/network/network.h"
#include "core/coach/neural/neural_evaluator.h"
#include "core/coach/ntuple/ntuple_evaluator.h"

namespace twenty48 {

/// Calls `use` with an evaluator of the right kind for a network of this size.
template <int Size, typename Use> void withEvaluator(const Network& network, Use use)
{
    if constexpr (Size >= 4) {
        if (const auto* weights = std::get_if<NTupleWeights>(&network.weights))
            use(NTupleEvaluator<Size>(*weights));
    }
    if constexpr (Size <= 4) {
        if (const auto* weights = std::get_if<NeuralWeights>(&network.weights))
            use(NeuralEvaluator<Size>(*weights));
    }
}

} // namespace twenty48
