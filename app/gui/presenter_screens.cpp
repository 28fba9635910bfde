#include "app/gui/presenter_screens.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

#include "app/gui/session.h"

namespace replab {
namespace {

// Null if there is only the one.
QScreen* screen_other_than(const QScreen* screen) {
    for (QScreen* const other : QGuiApplication::screens()) {
        if (other != screen && other->geometry() != screen->geometry()) return other;
    }
    return nullptr;
}

}  // namespace

PresenterScreens::PresenterScreens(Session& session, QWindow& stage, QWindow& notes)
    : QObject(&stage), session_(session), stage_(stage), notes_(notes) {
    connect(session.presenter(), &Presenter::changed, this, &PresenterScreens::arrange);
    connect(session.agenda(), &Agenda::moved, this, &PresenterScreens::arrange);
    connect(&stage, &QWindow::visibleChanged, this, &PresenterScreens::arrange, Qt::QueuedConnection);
    connect(&stage, &QWindow::visibleChanged, &notes, [&notes](bool visible) {
        if (!visible) notes.hide();  // or the program would stay alive behind it
    });
    connect(session.presenter(), &Presenter::notesWanted, this, [this] { show_notes(!notes_.isActive()); });
}

void PresenterScreens::arrange() {
    if (!stage_.isVisible()) return;
    const bool presenting = session_.presenter()->active();
    const bool giving_a_course = presenting && session_.agenda()->isOpen();
    const bool begins_a_course = !std::exchange(is_giving_a_course_, giving_a_course) && giving_a_course;
    if (std::exchange(is_presenting_, presenting) != presenting || begins_a_course)
        fill_the_projector(presenting);
    if (begins_a_course) show_notes(false);
    if (!presenting) notes_.hide();
}

// A window that has been put on a second screen already stays there.
void PresenterScreens::fill_the_projector(bool fills) {
    if (QGuiApplication::platformName() == u"offscreen") return;  // there, the size that was asked for stays
    QScreen* const projector = screen_other_than(QGuiApplication::primaryScreen());
    if (fills && is_giving_a_course_ && projector != nullptr &&
        stage_.screen() == QGuiApplication::primaryScreen()) {
        stage_.setWindowStates(Qt::WindowNoState);
        moved_from_ = stage_.position();
        stage_.setScreen(projector);
        stage_.setPosition(projector->availableGeometry().topLeft());
    }
    stage_.setWindowStates(stage_.windowStates().setFlag(Qt::WindowFullScreen, fills));
    if (!fills && moved_from_) stage_.setPosition(*std::exchange(moved_from_, {}));
}

// With one screen they are minimised until they are asked for, since not every desktop keeps them behind.
void PresenterScreens::show_notes(bool in_front) {
    QScreen* const other = screen_other_than(stage_.screen());
    notes_.setWindowStates(notes_.windowStates().setFlag(Qt::WindowMinimized, other == nullptr && !in_front));
    if (!notes_.isVisible()) {
        const QRect room =
            (other != nullptr ? other : stage_.screen())->availableGeometry().marginsRemoved({8, 40, 8, 8});
        QRect place{{}, QSize{1100, 700}.boundedTo(room.size())};
        place.moveCenter(room.center());
        notes_.setGeometry(place);
        notes_.setVisible(true);
    }
    QWindow& front = in_front ? notes_ : stage_;
    front.raise();
    front.requestActivate();
}

}  // namespace replab
