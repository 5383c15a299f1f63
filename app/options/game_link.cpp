#include "app/options/game_link.h"

#include "app/base/strings.h"
#include "core/notation/position.h"
#include "core/notation/shape_names.h"

#include <QUrlQuery>

using namespace Qt::StringLiterals;

namespace twenty48 {

QString linkQuery(const GameSetup& setup, Day today)
{
    if (dayOf(setup) == today)
        return u"?daily"_s;
    const std::string_view rules = rulesName(setup.rules);
    if (!presetRules(rules))
        return {};
    const bool isDealt = GameSetup::dealt(setup.variant(), setup.seed).start == setup.start;
    return u"?seed=%1&rules=%2&"_s.arg(QString::number(setup.seed), toQString(rules)) +
           (isDealt ? u"size="_s + toQString(formatSize(setup.start.shape()))
                    : u"position="_s + toQString(formatPosition(setup.start)));
}

QStringList linkOptions(const QString& query)
{
    // Forms write a space as a plus.
    const QUrlQuery parameters(query.mid(query.startsWith(u'?') ? 1 : 0).replace(u'+', u' '));
    QStringList options;
    for (const QString& name : {u"seed"_s, u"size"_s, u"rules"_s, u"position"_s, u"lang"_s}) {
        if (parameters.hasQueryItem(name))
            options << u"--%1=%2"_s.arg(name, parameters.queryItemValue(name, QUrl::FullyDecoded));
    }
    if (parameters.hasQueryItem(u"daily"_s))
        options << u"--daily"_s;
    return options;
}

} // namespace twenty48
