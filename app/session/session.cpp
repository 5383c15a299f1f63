#include "app/session/session.h"

#include "app/session/settings.h"

#include <QRandomGenerator>

namespace twenty48 {

Session::Session(const Settings& settings, const GameRequest& firstGame)
    : m_settings(settings), m_game(setupFor(firstGame))
{
    connect(&settings, &Settings::changed, this, [this] {
        applyAfterWinSetting();
        emit changed();
    });
    connect(&settings, &Settings::variantChanged, this, [this] {
        if (isUntouched())
            startNewGame();
    });
}

bool Session::hasProgress() const
{
    return !isUntouched() && !m_game.isOver();
}

bool Session::matchesSettings() const
{
    return m_game.setup().variant() == m_settings.variant();
}

void Session::startNewGame(const GameRequest& request)
{
    m_game = Game(setupFor(request));
    emit gameReplaced();
    emit changed();
}

void Session::play(Direction direction)
{
    if (m_game.status() != Status::Playing)
        return;
    const std::optional<Turn> turn = m_game.play(direction);
    if (!turn) {
        emit blocked(direction);
        return;
    }
    applyAfterWinSetting();
    emit moved(*turn);
    emit changed();
}

void Session::keepGoing()
{
    m_game.keepGoing();
    emit changed();
}

GameSetup Session::setupFor(const GameRequest& request) const
{
    const Seed seed = request.seed.value_or(QRandomGenerator::system()->generate64());
    GameSetup setup = GameSetup::dealt(m_settings.variant(), seed);
    if (request.position) {
        setup.start = *request.position;
        setup.origin = Origin::SetUp;
    }
    return setup;
}

bool Session::isUntouched() const
{
    return m_game.moveCount() == 0 && m_game.setup().origin == Origin::Normal;
}

void Session::applyAfterWinSetting()
{
    if (m_game.status() != Status::Won)
        return;
    if (m_settings.afterWin() == AfterWin::Continue)
        m_game.keepGoing();
    else if (m_settings.afterWin() == AfterWin::End)
        m_game.endAtWin();
}

} // namespace twenty48
