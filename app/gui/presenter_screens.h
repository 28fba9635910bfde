#pragma once

#include <QObject>
#include <QPoint>
#include <optional>

class QWindow;

namespace replab {

class Session;

// Puts the window on the projector while presenting, and the speaker's notes on the laptop's own screen.
class PresenterScreens : public QObject {
public:
    PresenterScreens(Session& session, QWindow& stage, QWindow& notes);

private:
    void arrange();
    void fill_the_projector(bool fills);
    void show_notes(bool in_front);

    Session& session_;
    QWindow& stage_;
    QWindow& notes_;
    bool is_presenting_ = false;
    bool is_giving_a_course_ = false;
    std::optional<QPoint> moved_from_;
};

}  // namespace replab
