#include "core/coach/bench.h"
#include "app/base/application.h"
#include "app/cli/commands/commands.h"
#include "app/coaching/networks.h"

#include <QElapsedTimer>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

struct Measurement {
    qint64 count = 0;
    qint64 perSecond = 0;
};

/// The quickest of a few runs, which is the one that was least disturbed.
Measurement measure(const std::function<Bench::Work()>& work)
{
    Measurement best;
    for (int run = 0; run < 3; ++run) {
        QElapsedTimer timer;
        timer.start();
        best.count = work().count;
        best.perSecond = std::max(best.perSecond, best.count * 1'000'000'000 /
                                                      std::max<qint64>(1, timer.nsecsElapsed()));
    }
    return best;
}

} // namespace

ExitCode Commands::bench(CommandLine& commandLine)
{
    commandLine.addOption(u"size"_s, tr("The board's size, from 3 to 5."), u"N"_s);
    addRulesOption(commandLine);
    addJsonOption(commandLine);
    if (!commandLine.parse())
        return Success;
    const Variant variant{Shape::square(static_cast<int>(commandLine.numberOr(4, u"size"_s, 3, 5))),
                          rules(commandLine)};

    QElapsedTimer loading;
    loading.start();
    const auto network = Networks::builtIn(variant);
    const qint64 loadMs = loading.elapsed();
    Bench bench(variant, network);
    const Measurement slides = measure([&bench] { return bench.slide(); });
    const Measurement evaluations = measure([&bench] { return bench.evaluate(); });
    const Measurement nodes = measure([&bench] { return bench.search(); });

    if (commandLine.isSet(u"json"_s)) {
        printJson({{u"load_ms"_s, loadMs},
                   {u"slides_per_second"_s, slides.perSecond},
                   {u"evaluations_per_second"_s, evaluations.perSecond},
                   {u"nodes_per_second"_s, nodes.perSecond},
                   {u"signature"_s, nodes.count}});
    } else {
        printLine(tr("Loading the network: %1 ms").arg(loadMs));
        printLine(tr("Slides a second: %1").arg(slides.perSecond));
        printLine(tr("Evaluations a second: %1").arg(evaluations.perSecond));
        printLine(tr("Nodes a second: %1").arg(nodes.perSecond));
        printLine(tr("Signature (nodes searched): %1").arg(nodes.count));
    }
    return Success;
}

} // namespace twenty48
