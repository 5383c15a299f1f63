#include "tests/support/window/colour.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace twenty48::test {
namespace {

using Vector = std::array<double, 3>;
using Matrix = std::array<Vector, 3>;

// By Vision, on linear RGB. From Machado, Oliveira and Fernandes (2009), at severity 1.
constexpr std::array<Matrix, 3> simulations{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
}};

// To XYZ, as shares of daylight's white.
constexpr Matrix toXyz{{{0.4124 / 0.9505, 0.3576 / 0.9505, 0.1805 / 0.9505},
                        {0.2126, 0.7152, 0.0722},
                        {0.0193 / 1.089, 0.1192 / 1.089, 0.9505 / 1.089}}};

Vector linear(QColor colour)
{
    const auto decode = [](double part) {
        return part > 0.04045 ? std::pow((part + 0.055) / 1.055, 2.4) : part / 12.92;
    };
    return {decode(colour.redF()), decode(colour.greenF()), decode(colour.blueF())};
}

Vector transformed(const Matrix& matrix, const Vector& vector)
{
    Vector result{};
    std::ranges::transform(matrix, result.begin(), [&vector](const Vector& row) {
        return std::clamp(std::inner_product(row.begin(), row.end(), vector.begin(), 0.0), 0.0,
                          1.0);
    });
    return result;
}

Vector lab(QColor colour, Vision vision)
{
    const Matrix& simulation = simulations.at(static_cast<std::size_t>(vision));
    Vector xyz = transformed(toXyz, transformed(simulation, linear(colour)));
    for (double& part : xyz)
        part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

} // namespace

double contrast(QColor a, QColor b)
{
    const double first = transformed(toXyz, linear(a))[1] + 0.05;
    const double second = transformed(toXyz, linear(b))[1] + 0.05;
    return std::max(first / second, second / first);
}

double distance(QColor a, QColor b, Vision vision)
{
    const Vector first = lab(a, vision);
    const Vector second = lab(b, vision);
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

} // namespace twenty48::test
