#include "app/gui/platform.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <cstdio>
#include <cstdlib>

#include "app/look/colors.h"

namespace replab {
namespace {

[[noreturn]] void give_up_on_the_window() {
    std::fputs(
        "replab: there is no display to open the window on.\n"
        "These commands need none: list, run, check, chart, sweep, screenshot, clip, quantize and import.\n"
        "See 'replab --help'.\n",
        stderr);
    std::_Exit(2);
}

// Qt aborts when it cannot reach a display, with advice to reinstall.
void watch_start_up(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type == QtFatalMsg) give_up_on_the_window();
}

}  // namespace

Platform::Platform(Screen screen, Renderer renderer) {
    if (screen == Screen::none) qputenv("QT_QPA_PLATFORM", "offscreen");
    // On a full disk Qt leaves its QML cache cut short, and then crashes on it at every later launch.
    qputenv("QML_DISABLE_DISK_CACHE", "1");

    const QtMessageHandler usual = qInstallMessageHandler(watch_start_up);
    application_ = std::make_unique<QApplication>(argument_count_, arguments_.data());
    qInstallMessageHandler(usual);
    choose_renderer(screen == Screen::none ? Renderer::software : renderer);

    QApplication::setApplicationName(QStringLiteral("RepLab"));
    QApplication::setApplicationVersion(QStringLiteral(REPLAB_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral("replab"));
    for (const QFileInfo& font : QDir{QStringLiteral(":/fonts")}.entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    QApplication::setFont(text_font(14));
    if (screen == Screen::real) QApplication::setWindowIcon(QIcon{QStringLiteral(":/assets/replab.svg")});
}

Platform::~Platform() = default;

}  // namespace replab
