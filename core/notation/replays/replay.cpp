#include "core/notation/replays/replay.h"

namespace twenty48 {
namespace {

Board emptyBoardOf(Shape shape)
{
    if (!isPlayable(shape))
        throw ReplayError{.code = ReplayError::Code::BoardShape, .shape = shape};
    return Board(shape);
}

} // namespace

ReplayBuilder::ReplayBuilder(Shape shape, std::uint64_t id, const ReplayOptions& options)
    : m_start(emptyBoardOf(shape)), m_id(id), m_options(options)
{
}

void ReplayBuilder::addStartingTile(std::optional<Spawn> spawn)
{
    if (!spawn || !m_start[spawn->cell].isEmpty())
        fail(ReplayError::Code::IllegalTile);
    m_start[spawn->cell] = spawn->tile;
}

void ReplayBuilder::setBoard(const Board& board)
{
    if (!m_journal)
        m_start = board;
    else if (board != m_journal->game().board())
        fail(ReplayError::Code::EditedBoard);
}

void ReplayBuilder::move(Direction direction, std::optional<Spawn> spawn, std::uint32_t elapsedMs)
{
    Move move{direction, {}};
    if (spawn)
        move.spawns.add(spawn->cell, spawn->tile);
    if (!journal().copy(move, elapsedMs)) {
        const bool slides = slide(journal().game().board(), direction, {}).moved;
        fail(slides ? ReplayError::Code::IllegalTile : ReplayError::Code::BlockedMove);
    }
}

void ReplayBuilder::undo(std::uint32_t elapsedMs)
{
    if (!journal().undo(elapsedMs))
        fail(ReplayError::Code::IllegalUndo);
}

bool ReplayBuilder::canMoveIn(Direction direction, Spawn spawn)
{
    const Slide slid = slide(journal().game().board(), direction, {});
    return slid.moved && slid.board[spawn.cell].isEmpty();
}

void ReplayBuilder::fail(ReplayError::Code code) const
{
    throw ReplayError{code, m_journal ? m_journal->game().moveCount() + 1 : 0};
}

Journal& ReplayBuilder::journal()
{
    if (!m_journal) {
        if (m_start.highestTile().isEmpty())
            fail(ReplayError::Code::CutShort);
        const GameSetup setup{Rules(), m_id, m_start,
                              isUsualStart(m_start) ? Origin::Normal : Origin::SetUp};
        m_journal.emplace(JournalHeader{setup, m_id, m_options.startedMs, true});
    }
    if (m_journal->text().size() > m_options.longestJournal)
        fail(ReplayError::Code::TooLong);
    return *m_journal;
}

bool isUsualStart(const Board& board)
{
    return board.cellCount() - board.emptyCount() == 2 && !(tileFour < board.highestTile());
}

} // namespace twenty48
