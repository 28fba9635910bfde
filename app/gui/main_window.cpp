#include "app/gui/main_window.h"

#include <QtQml/QQmlExtensionPlugin>

#include <QCoreApplication>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QScreen>
#include <QThreadPool>

#include "app/gui/common/appearance.h"
#include "app/gui/keyboard.h"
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
    engine_.load(QUrl{QStringLiteral("qrc:/qt/qml/RepLab/Main.qml")});
    if (engine_.rootObjects().isEmpty())
        qFatal("The window could not be loaded. Is one of Qt's QML modules missing?");

    window_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().front());
    window_->setMinimumSize(smallest_size);
    session_ = singleton<Session>(engine_, "Session");
    appearance_ = singleton<Appearance>(engine_, "Appearance");
    appearance_->setDark(dark);
    if (QGuiApplication::platformName() != u"offscreen") {  // there, the size that was asked for stays
        QObject::connect(session_->presenter(), &Presenter::changed, window_, [this] {
            window_->setWindowStates(
                window_->windowStates().setFlag(Qt::WindowFullScreen, session_->presenter()->active()));
        });
    }
    window_->installEventFilter(new Keyboard{*session_, *window_});
}

void MainWindow::show(QSize size) {
    window_->resize(size);
    window_->show();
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
