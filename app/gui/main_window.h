#pragma once

#include <QImage>
#include <QQmlApplicationEngine>
#include <QSize>

class QQuickWindow;

namespace replab {

class Appearance;
class Session;

// The whole window. The program, its screenshots and its tests all construct this one.
class MainWindow {
public:
    static constexpr QSize usual_size{1600, 900};
    static constexpr QSize smallest_size{1024, 640};
    static constexpr QSize smallest_stage{800, 320};

    explicit MainWindow(bool dark);

    void show(QSize size);
    // As near that size as the screen allows, with room for the title bar and the frame.
    void show_within_screen(QSize size);
    QImage grab();

    Session& session() { return *session_; }
    Appearance& appearance() { return *appearance_; }
    QQuickWindow& window() { return *window_; }
    QQuickWindow& notes() { return *notes_; }

private:
    QQmlApplicationEngine engine_;
    Session* session_ = nullptr;
    Appearance* appearance_ = nullptr;
    QQuickWindow* window_ = nullptr;
    QQuickWindow* notes_ = nullptr;
};

}  // namespace replab
