#include "app/gui/main_window.h"

#include <QtQml/QQmlExtensionPlugin>

#include <QCoreApplication>
#include <QQuickWindow>
#include <QScreen>
#include <QThreadPool>

#include "app/gui/common/appearance.h"
#include "app/gui/keyboard.h"
#include "app/gui/platform.h"
#include "app/gui/presenter_screens.h"
#include "app/gui/session.h"

Q_IMPORT_QML_PLUGIN(RepLabPlugin)

namespace replab {
namespace {

template <class T>
T* singleton(QQmlEngine& engine, const char* name) {
    return engine.singletonInstance<T*>(qmlTypeId("RepLab", 1, 0, name));
}

}  // namespace

MainWindow::MainWindow(bool dark) {
    engine_.addImportPath(QStringLiteral("qrc:/qt/qml"));
    QString cause;
    const auto listening =
        QObject::connect(&engine_, &QQmlEngine::warnings, &engine_,
                         [&](const QList<QQmlError>& errors) { cause = errors.back().description(); });
    engine_.load(QUrl{QStringLiteral("qrc:/qt/qml/RepLab/Main.qml")});
    engine_.load(QUrl{QStringLiteral("qrc:/qt/qml/RepLab/presenter/NotesWindow.qml")});
    QObject::disconnect(listening);
    if (engine_.rootObjects().size() < 2)
        Platform::give_up("the window could not be loaded, so unpack or install RepLab again. Qt says: " +
                          cause.toStdString());

    window_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().front());
    window_->setMinimumSize(smallest_size);
    session_ = singleton<Session>(engine_, "Session");
    appearance_ = singleton<Appearance>(engine_, "Appearance");
    appearance_->setDark(dark);
    notes_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().back());
    new PresenterScreens{*session_, *window_, *notes_};
    auto* const keyboard = new Keyboard{*session_, *window_};
    window_->installEventFilter(keyboard);
    notes_->installEventFilter(keyboard);
}

void MainWindow::show(QSize size) {
    window_->resize(size);
    window_->setVisible(true);
    window_->requestActivate();
}

// The frame's real size is not known until the window has been shown.
void MainWindow::show_within_screen(QSize size) {
    constexpr QMargins room_for_the_frame{8, 40, 8, 8};
    const QRect room = window_->screen()->availableGeometry().marginsRemoved(room_for_the_frame);
    window_->setMinimumSize(smallest_size.boundedTo(room.size()));
    QRect place{{}, size.expandedTo(smallest_size).boundedTo(room.size())};
    place.moveCenter(room.center());
    window_->setPosition(place.topLeft());
    show(place.size());
}

QImage MainWindow::grab() {
    QThreadPool::globalInstance()->waitForDone();  // the gallery's pictures
    // Layouts settle as a frame is prepared, and what they move may need one more.
    QCoreApplication::processEvents();
    window_->grabWindow();
    QCoreApplication::processEvents();
    return window_->grabWindow();
}

}  // namespace replab
