#include "app/messages/reason_wording.h"

#include "app/messages/hint_wording.h"

namespace twenty48 {

QString ReasonWording::sentence(const Reason& reason)
{
    const QString move = HintWording::name(reason.played);
    const QString tile = QString::number(reason.tile.value());
    const QString chance = HintWording::chance(reason.chance);
    using enum ReasonCode;
    switch (reason.code) {
    case CertainLoss:
        return tr("%1 ends the game, whatever tile comes.").arg(move);
    case RisksLoss:
        return tr("After %1, the new tile ends the game %2 of the time.").arg(move, chance);
    case RisksLossSoon:
        return tr("%1 risks a dead end within %n move(s).", nullptr, reason.count).arg(move);
    case LeavesCorner:
        return tr("%1 pulls %2 out of its corner.").arg(move, tile);
    case LeavesEdge:
        return tr("%1 pulls %2 away from its edge.").arg(move, tile);
    case MissesCorner:
        return tr("%1 misses the chance to get %2 into a corner.").arg(move, tile);
    case RisksForcedMove:
        return tr("After %1, a new tile can force you to move your large tiles.").arg(move);
    case MissesPair:
        return tr("%1 misses the chance to put two %2s side by side.").arg(move, tile);
    case MissesMerge:
        return tr("%1 misses the chance to join two %2s.").arg(move, tile);
    case EntersMiddle:
        return tr("%1 leaves %2 in the middle, where it is in the way.").arg(move, tile);
    case StrandsTile:
        return tr("%1 leaves %2 alone among smaller tiles.").arg(move, tile);
    case BreaksChain:
        return tr("After %1, %2 is not beside %3, the next in the chain.")
            .arg(move, tile, QString::number(reason.tile.doubled().value()));
    case LoosensRow:
        return (reason.cells.at(1) == reason.cells.at(0) + 1
                    ? tr("After %1, the row that holds %2 can slide.")
                    : tr("After %1, the column that holds %2 can slide."))
            .arg(move, tile);
    case PartsPair:
        return tr("%1 leaves two %2s further apart than they need be.").arg(move, tile);
    case LeavesNoMerge:
        return tr("After %1, no two tiles are ready to join.").arg(move);
    case TrapsTile:
        return tr("%1 traps this %2 among larger tiles.").arg(move, tile);
    case CrowdsBoard:
        return tr("%1 leaves only %n cell(s) free.", nullptr, reason.count).arg(move);
    case PreparesLess:
        return tr("%1 sets up fewer merges than you could.").arg(move);
    case MergesTooSoon:
        return tr("%1 joins two %2s that could have waited.").arg(move, tile);
    case Other:
        break;
    }
    return {};
}

QString ReasonWording::sentence(const Merit& merit)
{
    const QString move = HintWording::name(merit.direction);
    const QString tile = QString::number(merit.tile.value());
    using enum ReasonCode;
    switch (merit.avoids) {
    case CertainLoss:
        return tr("%1 gives the game a chance to go on.").arg(move);
    case RisksLoss:
        return tr("%1 is safe: the new tile cannot end the game.").arg(move);
    case RisksLossSoon:
        return tr("%1 cuts the risk of losing in the next few moves.").arg(move);
    case LeavesCorner:
        return tr("%1 keeps %2 in a corner.").arg(move, tile);
    case LeavesEdge:
        return tr("%1 keeps %2 on its edge.").arg(move, tile);
    case MissesCorner:
        return tr("%1 gets %2 into a corner.").arg(move, tile);
    case RisksForcedMove:
        return tr("After %1, no new tile can force you to move your large tiles.").arg(move);
    case MissesPair:
    case MergesTooSoon:
        return tr("%1 leaves two %2s side by side, ready to join.").arg(move, tile);
    case MissesMerge:
        return tr("%1 joins two %2s.").arg(move, tile);
    case EntersMiddle:
        return tr("%1 leaves no %2 in the middle, where it would be in the way.").arg(move, tile);
    case StrandsTile:
        return tr("%1 leaves no %2 alone among smaller tiles.").arg(move, tile);
    case BreaksChain:
        return tr("%1 leaves %2 beside %3, the next in the chain.")
            .arg(move, tile, QString::number(merit.tile.doubled().value()));
    case LoosensRow:
        return (merit.cells.at(1) == merit.cells.at(0) + 1
                    ? tr("After %1, the row that holds %2 is full and cannot slide.")
                    : tr("After %1, the column that holds %2 is full and cannot slide."))
            .arg(move, tile);
    case PartsPair:
        return tr("%1 keeps two %2s close together.").arg(move, tile);
    case LeavesNoMerge:
        return tr("%1 leaves tiles ready to join.").arg(move);
    case TrapsTile:
        return tr("%1 keeps this %2 from being trapped.").arg(move, tile);
    case CrowdsBoard:
        return tr("%1 makes room on a crowded board.").arg(move);
    case PreparesLess:
        return tr("%1 makes a merge, or sets one up.").arg(move);
    case Other:
        break;
    }
    return {};
}

QString ReasonWording::price(const Reason& drawback)
{
    if (drawback.code == ReasonCode::LeavesCorner)
        return tr("That is worth taking %1 out of its corner.").arg(drawback.tile.value());
    return (drawback.code == ReasonCode::RisksLossSoon
                ? tr("That is worth a %1 risk of losing within %n move(s).", nullptr,
                     drawback.count)
                : tr("That is worth a %1 risk that the new tile ends the game."))
        .arg(HintWording::chance(drawback.chance));
}

QString ReasonWording::title(Habit habit)
{
    const std::array<QString, habitCount> titles{
        tr("Your largest tile wanders"), tr("Your best row comes loose"), tr("You pass up merges"),
        tr("Your tiles get out of order"), tr("You let the board fill up")};
    return titles.at(static_cast<std::size_t>(habit));
}

QString ReasonWording::remedy(Habit habit)
{
    const std::array<QString, habitCount> remedies{
        tr("Keep it in one corner."), tr("Keep it full, and pull nothing off it."),
        tr("Bring equal tiles together, the largest first."),
        tr("Keep each large tile beside its double."),
        tr("When few cells are left, make room first.")};
    return remedies.at(static_cast<std::size_t>(habit));
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        //: Two sentences, one after the other.
        text = ReasonWording::tr("%1 %2").arg(text, sentence).trimmed();
    }
    return text;
}

} // namespace twenty48
