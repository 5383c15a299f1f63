#include "app/cli/terminal/terminal_game.h"

#include "app/base/application.h"
#include "app/base/strings.h"
#include "app/cli/terminal/board_text.h"
#include "app/cli/terminal/screen_layout.h"
#include "app/cli/terminal/terminal.h"
#include "app/messages/hint_wording.h"
#include "app/messages/wording.h"

#include <QEventLoop>
#include <QSet>

#include <iostream>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace twenty48 {
namespace {

/// While the coach plays, the screen is drawn and the keys are read this often.
constexpr auto frameTime = 25ms;

QString unknown(const Key& key)
{
    return key.name.isEmpty() ? TerminalGame::tr("Unknown key.")
                              : TerminalGame::tr("Unknown key '%1'.").arg(key.name);
}

} // namespace

TerminalGame::TerminalGame(Session& session, Settings& settings)
    : m_session(session), m_settings(settings), m_coach(session, settings)
{
}

void TerminalGame::playInteractively()
{
    const Terminal terminal;
    QStringList messages;
    QStringList shown;
    CapsLockGuess capsLock;
    readKeys(
        [&](const Key& key) {
            if (key.kind == Key::Kind::Redraw)
                shown.clear();
            else
                messages = {apply(capsLock.correct(key, m_session.game().canRedo()))};
        },
        [&] {
            messages << m_session.library().takeNotices();
            const QStringList lines = screen(messages);
            if (std::exchange(shown, lines) == lines)
                return;
            // Drawing over the old screen, instead of clearing it first, avoids flicker.
            const QString text = Terminal::canDraw()
                                     ? u"\x1b[H"_s + lines.join(u"\x1b[K\n"_s) + u"\x1b[J"_s
                                     : lines.join(u'\n') + u"\n\n"_s;
            std::cout << text.toStdString() << std::flush;
        });
}

void TerminalGame::playFromPipe()
{
    QSet<QString> warned{QString()};
    const auto warnOnce = [&warned](const QString& text) {
        if (!warned.contains(text))
            printError(*warned.insert(text));
    };
    const auto warnOfNotices = [&] {
        for (const QString& notice : m_session.library().takeNotices())
            warnOnce(notice);
        warnOnce(m_session.library().saveWarning());
    };
    int unknownKeys = 0;
    m_session.keepGoing();
    m_settings.setAutoplaySpeed(AutoplaySpeed::Max, Settings::Keep::ThisRun);
    readKeys(
        [&](const Key& key) {
            const QString message = apply(key);
            if (!message.isEmpty() && message == unknown(key)) {
                warnOnce(message);
                if (++unknownKeys > limits::unknownKeys) {
                    throw CommandError(BadInput,
                                       tr("The input is not a game: the limit is %1 unknown keys.")
                                           .arg(limits::unknownKeys));
                }
            }
            waitForCoach(QDeadlineTimer::Forever);
            if (key.kind == Key::Kind::Hint && m_coach.hints().hasHint())
                printError(coachLines().join(u'\n'));
            m_session.keepGoing();
        },
        warnOfNotices);
    warnOfNotices();
}

void TerminalGame::readKeys(const std::function<void(const Key&)>& onKey,
                            const std::function<void()>& onIdle)
{
    KeyDecoder decoder;
    for (bool hasEnded = false; !hasEnded;) {
        // Lets the store's timer sync the save, or try it again.
        QCoreApplication::processEvents();
        waitForCoach(QDeadlineTimer(frameTime));
        onIdle();
        const std::optional<std::string> bytes = Terminal::read(!decoder.isEmpty() ? 100ms
                                                                : m_coach.isBusy() ? 0ms
                                                                                   : 500ms);
        hasEnded = !bytes;
        decoder.feed(bytes.value_or(""));
        while (const std::optional<Key> key = decoder.next(!bytes || bytes->empty())) {
            if (key->kind == Key::Kind::Quit)
                return;
            onKey(*key);
        }
    }
}

QString TerminalGame::apply(const Key& key)
{
    const Game& game = m_session.game();
    const bool isAsking = game.status() == Status::Won;
    switch (key.kind) {
    case Key::Kind::Move: {
        const int before = game.moveCount();
        m_session.play(key.direction);
        return game.moveCount() == before && game.status() == Status::Playing
                   ? tr("Can't move that way.")
                   : QString();
    }
    case Key::Kind::Undo:
        return m_session.undo() ? QString() : tr("There is nothing to undo.");
    case Key::Kind::Redo:
        return m_session.redo() ? QString() : tr("There is nothing to redo.");
    case Key::Kind::NewGame:
        m_session.startNewGame();
        return {};
    case Key::Kind::Hint:
        m_coach.requestHint();
        return {};
    case Key::Kind::Autoplay:
        m_coach.toggleAutoplay();
        return {};
    case Key::Kind::Faster:
    case Key::Kind::Slower:
        if (!m_coach.isAutoplaying())
            break;
        m_coach.changeSpeed(key.kind == Key::Kind::Faster ? 1 : -1);
        return {};
    case Key::Kind::Escape:
        if (!m_coach.isBusy() && !m_coach.hints().hasHint())
            break;
        m_coach.stop();
        return {};
    case Key::Kind::Enter:
        m_session.keepGoing();
        return {};
    case Key::Kind::Yes:
    case Key::Kind::No:
        if (!isAsking)
            break;
        key.kind == Key::Kind::Yes ? m_session.keepGoing() : m_session.endAtWin();
        return {};
    case Key::Kind::Unknown:
        break;
    default:
        return {};
    }
    return unknown(key);
}

void TerminalGame::waitForCoach(QDeadlineTimer deadline)
{
    // Only there to end a wait.
    QTimer alarm;
    while (m_coach.isBusy() && !deadline.hasExpired()) {
        if (!alarm.isActive())
            alarm.start(frameTime / 5);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

QStringList TerminalGame::coachLines() const
{
    if (const Hint& hint = m_coach.hints().hint(); hint.advice.best)
        return {HintWording::summary(hint), HintWording::ranking(hint.advice).join(u"   "_s)};
    if (!m_coach.isAutoplaying())
        return {};
    return {
        tr("Autoplay, speed %1   + faster   - slower   p stop")
            .arg(HintsAndAutoplay::speedTitles().at(static_cast<int>(m_settings.autoplaySpeed())))};
}

QStringList TerminalGame::screen(const QStringList& messages) const
{
    const Game& game = m_session.game();
    QStringList status{Wording::statusTitle(game.status())};
    if (game.status() == Status::Won)
        status << tr("Keep going? [Y/n]");
    else if (game.isOver())
        status << m_session.describeBrokenRecords();
    else if (m_session.isOpenDaily())
        status << tr("A hint, autoplay or a different move after an undo locks your result.");

    QStringList notes =
        QStringList{status.join(u"  "_s).trimmed(), m_session.library().saveWarning()} +
        coachLines() + messages;
    notes.removeAll(QString());
    return layOutScreen({.heading = BoardText::heading(m_session.journal(), m_session.playerBest()),
                         .board = game.board(),
                         .notes = printable(notes.join(u'\n')).split(u'\n'),
                         .keys = {tr("Move: arrows, WASD or HJKL   t hint   p autoplay"),
                                  tr("u undo   Shift+U redo   Ctrl+N new game   q quit")}},
                        Terminal::size());
}

} // namespace twenty48
