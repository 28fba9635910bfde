#include "app/gui/platform.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <cstdio>
#include <cstdlib>

#include "app/look/colors.h"
#include "app/system/terminal.h"

namespace replab {
namespace {

// Qt aborts when it cannot reach a display, with advice to reinstall.
void watch_for_a_display(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type != QtFatalMsg) return;
    Platform::give_up(
        "there is no display to open the window on.\n"
        "The commands, such as list, run, chart and screenshot, need none. See 'replab --help'.");
}

// Where there is only one plugin to try. On Windows, Qt would go on to wait behind a message box.
void watch_for_the_plugin(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg ||
        (qstrcmp(context.category, "qt.qpa.plugin") == 0 && message.startsWith(u"Could not")))
        Platform::give_up("a part of Qt is missing, so unpack or install RepLab again. " +
                          message.toStdString());
}

}  // namespace

void Platform::give_up(const std::string& cause) {
    tell_of_failure("replab: " + cause);
    std::fflush(stderr);
    std::_Exit(2);
}

Platform::Platform(Screen screen, Renderer renderer) {
    const bool is_windows = QSysInfo::kernelType() == u"winnt";
    // With no screen, Qt does not know where Windows keeps the fonts for scripts that ours lack.
    if (is_windows && screen == Screen::none && qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
    if (screen == Screen::none) qputenv("QT_QPA_PLATFORM", "offscreen");
    // On a full disk Qt leaves its QML cache cut short, and then crashes on it at every later launch.
    qputenv("QML_DISABLE_DISK_CACHE", "1");

    const QtMessageHandler usual = qInstallMessageHandler(
        screen == Screen::none || is_windows ? watch_for_the_plugin : watch_for_a_display);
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
