#include "app/gui/keyboard.h"

#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWindow>

#include "app/gui/session.h"

namespace replab {

Keyboard::Keyboard(Session& session, QQuickWindow& window)
    : QObject(&window), session_(session), window_(window) {}

bool Keyboard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        held_.clear();
        send_held_keys();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) return false;
    drop_hidden_focus();
    const auto& key = static_cast<const QKeyEvent&>(*event);
    if (key.key() == Qt::Key_QuoteLeft && session_.inLesson() && !session_.hasDialog() &&
        !is_in_the_editor()) {
        if (event->type() == QEvent::KeyPress && !key.isAutoRepeat()) session_.commandLine()->toggle();
        return true;
    }
    if (key.key() == Qt::Key_Escape && session_.hunts()->running()) {
        session_.hunts()->stop();
        return true;
    }
    const bool is_for_a_file = key.matches(QKeySequence::Save) || key.matches(QKeySequence::Open);
    const bool is_a_click =
        session_.presenter()->active() && (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp);
    if (is_typing() && !is_a_click && !(is_in_the_editor() && is_for_a_file)) return false;
    return steer(key) || (event->type() == QEvent::KeyPress && command(key));
}

// Qt leaves the focus with a control that is hidden, which would go on taking keys.
void Keyboard::drop_hidden_focus() {
    for (QQuickItem* item = window_.activeFocusItem(); item != nullptr && !item->isVisible();
         item = item->parentItem())
        item->setFocus(false);
}

bool Keyboard::is_in_the_editor() const {
    const QQuickItem* const focused = window_.activeFocusItem();
    return focused != nullptr && focused->inherits("QQuickTextEdit");
}

bool Keyboard::is_typing() const {
    const QQuickItem* const focused = window_.activeFocusItem();
    return focused != nullptr &&
           (focused->inherits("QQuickTextInput") || focused->inherits("QQuickTextEdit"));
}

bool Keyboard::steer(const QKeyEvent& key) {
    static const QSet<int> steering_keys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Shift};
    if (!steering_keys.contains(key.key()) ||
        (key.type() == QEvent::KeyPress && key.modifiers().testFlag(Qt::ControlModifier)))
        return false;
    const bool steering = session_.playback()->steering();
    if (key.isAutoRepeat()) return steering;
    if (key.type() == QEvent::KeyPress) {
        held_.insert(key.key());
    } else {
        held_.remove(key.key());
    }
    send_held_keys();
    return steering;
}

void Keyboard::send_held_keys() {
    const auto axis = [&](Qt::Key less, Qt::Key more) {
        return (held_.contains(more) ? 1.0 : 0.0) - (held_.contains(less) ? 1.0 : 0.0);
    };
    Controls controls = session_.playback()->controls();
    controls.move = {axis(Qt::Key_A, Qt::Key_D), axis(Qt::Key_W, Qt::Key_S)};
    controls.sprint = held_.contains(Qt::Key_Shift);
    session_.playback()->set_controls(controls);
}

bool Keyboard::command(const QKeyEvent& key) {
    if (session_.hasDialog())
        return session_.recap()->active() && key.modifiers() == Qt::NoModifier && presenter_command(key);
    if (!key.modifiers().testFlag(Qt::ControlModifier) && presenter_command(key)) return true;
    if (key.modifiers().testFlag(Qt::ControlModifier)) return control_command(key.key());
    if (key.key() != Qt::Key_Question) return session_.inLesson() && lesson_command(key);
    session_.keys()->show();
    return true;
}

// A clicker sends these. Any of its keys brings a blank screen back, and does nothing else.
bool Keyboard::presenter_command(const QKeyEvent& key) {
    Presenter& presenter = *session_.presenter();
    const bool turns_page = key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp;
    const bool is_mine = presenter.blank() || key.key() == Qt::Key_F5 || key.key() == Qt::Key_B ||
                         (presenter.active() && (turns_page || key.key() == Qt::Key_T ||
                                                 (key.key() == Qt::Key_Escape && is_escape_free())));
    if (!is_mine || key.isAutoRepeat()) return is_mine;
    if (presenter.blank() || key.key() == Qt::Key_B) {
        presenter.setBlank(!presenter.blank());
    } else if (key.key() == Qt::Key_T) {
        emit presenter.notesWanted();
    } else if (turns_page) {
        key.key() == Qt::Key_PageDown ? presenter.advance() : presenter.retreat();
    } else {
        presenter.setActive(key.key() == Qt::Key_F5);
    }
    return true;
}

// It first closes a popup, or hands a pawn back.
bool Keyboard::is_escape_free() const {
    for (const QQuickItem* item = window_.activeFocusItem(); item != nullptr; item = item->parentItem()) {
        if (item->inherits("QQuickPopupItem")) return false;
    }
    return !session_.playback()->steering();
}

bool Keyboard::control_command(int key) {
    if (key != Qt::Key_O && key != Qt::Key_K && !session_.inLesson()) return false;
    switch (key) {
        case Qt::Key_K: session_.sharing()->show(); break;
        case Qt::Key_O: session_.documents()->askForFile(); break;
        case Qt::Key_S: session_.documents()->askWhereToSaveRun(); break;
        case Qt::Key_E: session_.exportChart(); break;
        case Qt::Key_Z:
            if (session_.charts()->page() == ChartTabs::MovesPage) {
                session_.tickets()->board()->undo();
                break;
            }
            session_.charts()->isEditing() ? session_.drafts().undo() : session_.playback()->undo();
            break;
        case Qt::Key_Y: session_.drafts().redo(); break;
        default: return false;
    }
    return true;
}

bool Keyboard::lesson_command(const QKeyEvent& key) {
    Playback& playback = *session_.playback();
    const bool once = !key.isAutoRepeat();
    switch (key.key()) {
        case Qt::Key_Left:
        case Qt::Key_Right: {
            const int direction = key.key() == Qt::Key_Left ? -1 : 1;
            key.modifiers().testFlag(Qt::ShiftModifier) ? session_.why()->stepIncident(direction)
                                                        : playback.stepTick(direction);
            break;
        }
        case Qt::Key_C:
            if (once) playback.setComparing(!playback.comparing());
            break;
        case Qt::Key_I:
            if (once) session_.instruments()->setOpen(!session_.instruments()->open());
            break;
        case Qt::Key_N:
            if (once) session_.views()->setProperty("notes", !session_.views()->notes());
            break;
        case Qt::Key_V: session_.sweeper()->open(); break;
        case Qt::Key_BracketLeft: playback.setSpeed(playback.speed() - 1); break;
        case Qt::Key_BracketRight: playback.setSpeed(playback.speed() + 1); break;
        case Qt::Key_Space:
        case Qt::Key_Period:
            if (once) playback.setPlaying(!playback.playing());
            break;
        case Qt::Key_PageDown:
            if (once) session_.next();
            break;
        case Qt::Key_PageUp:
            if (once) session_.back();
            break;
        case Qt::Key_R:  // a player's hand reaches for it to reload
            if (once && !playback.steering())
                key.modifiers().testFlag(Qt::ShiftModifier) ? session_.resetStep() : session_.restart();
            break;
        case Qt::Key_Escape:
            if (is_escape_free()) session_.why()->close();
            playback.setSteering(false);
            return false;  // a popup may want it too
        default: return false;
    }
    return true;
}

}  // namespace replab
