#pragma once

#include <QtGlobal>

#include <functional>
#include <optional>

namespace twenty48 {

/// Gets the share of some work that is done. The work stops early if the answer is false.
using Progress = std::function<bool(double share)>;

inline bool neverStop(double /*share*/)
{
    return true;
}

/// Long work in short steps, so that a browser can do it between frames on its one thread.
template <typename Result> class Steps {
public:
    Steps() = default;
    virtual ~Steps() = default;
    Q_DISABLE_COPY_MOVE(Steps)

    /// Does a little more. The last step returns the result.
    virtual std::optional<Result> step() = 0;
    /// Takes the place of the remaining steps.
    virtual Result stop() = 0;
    /// From 0 to 1.
    virtual double share() const = 0;

    /// Takes all the steps now.
    Result run(const Progress& progress = neverStop)
    {
        while (progress(share())) {
            if (std::optional<Result> result = step())
                return std::move(*result);
        }
        return stop();
    }
};

} // namespace twenty48
