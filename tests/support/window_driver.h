#pragma once

#include <QQuickItem>
#include <QStringList>
#include <functional>
#include <memory>

#include "app/gui/main_window.h"
#include "app/gui/platform.h"
#include "app/gui/session.h"

namespace replab {

// The one QApplication. The first call decides its screen.
void start_qt(Platform::Screen screen = Platform::Screen::none);

// The real window, worked with mouse and keys. Items are found as a person finds them: by their words.
// Any warning from Qt or QML while it is open fails the test.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = MainWindow::usual_size, bool dark = true);
    ~WindowDriver();
    WindowDriver(const WindowDriver&) = delete;
    WindowDriver& operator=(const WindowDriver&) = delete;

    void click(const QString& button);
    void drag(const QString& from_button, const QString& to_button);
    // At that share of its width.
    void click_along(const char* type, double share);
    void drag_along(const char* type, double from_share, double to_share);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void type(const QString& text);
    QQuickItem& part_of_setting(const QString& path, const char* type);
    void drag_slider(const QString& path, const QString& until_it_reads);
    void type_value(const QString& path, const QString& text);
    // A text field, by its accessible name.
    void fill_in(const QString& name, const QString& text);
    void drop(const QString& path);
    void answer_file_dialog(const QString& path);

    // False if it has not come true within a generous time.
    static bool eventually(const std::function<bool()>& condition);
    std::vector<QQuickItem*> visible_items();
    bool shows(const QString& words);
    bool soon_shows(const QString& words);
    // Texts that are elided, that reach outside the window, or whose item a layout has left on top of
    // another.
    QStringList clipped_texts();

    double share_of_views();
    // That none of them clips any text, or leaves the views too little of the window.
    void check_every_step();

    MainWindow& main() { return *window_; }
    Session& session() { return window_->session(); }
    void with_run(const std::function<void(const Run&)>& read) {
        session().playback()->with_experiment([&](const Experiment& experiment) { read(experiment.run()); });
    }
    const Frame& frame() { return session().playback()->frame(); }

private:
    using Test = std::function<bool(const QQuickItem&)>;

    QQuickItem& find(const Test& test, const QString& what, QQuickItem* within = nullptr);

    void click_on(const QQuickItem& item);

    QtMessageHandler usual_handler_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace replab
