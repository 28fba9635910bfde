#pragma once

#include <QObject>
#include <QSet>

class QKeyEvent;
class QQuickWindow;

namespace replab {

class Session;

// The window's keys. It filters them ahead of the controls, so they work whichever was touched last.
class Keyboard : public QObject {
public:
    Keyboard(Session& session, QQuickWindow& window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void drop_hidden_focus();
    [[nodiscard]] bool is_in_the_editor() const;
    [[nodiscard]] bool is_typing() const;
    bool steer(const QKeyEvent& key);
    bool command(const QKeyEvent& key);
    bool presenter_command(const QKeyEvent& key);
    [[nodiscard]] bool is_escape_free() const;
    bool control_command(int key);
    bool lesson_command(const QKeyEvent& key);
    void send_held_keys();

    Session& session_;
    QQuickWindow& window_;
    QSet<int> held_;
};

}  // namespace replab
