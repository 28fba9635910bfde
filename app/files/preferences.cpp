#include "app/files/preferences.h"

#include <QSettings>

#include "app/files/write_file.h"

namespace replab {
namespace {

constexpr int settings_format = 1;

QString list_line(const QString& key, QStringList items) {
    if (items.isEmpty()) return {};
    items.replaceInStrings("\\", "\\\\").replaceInStrings("\"", "\\\"");
    items.replaceInStrings("\n", "\\n").replaceInStrings("\r", "\\r");
    return key + "=\"" + items.join("\", \"") + "\"\n";
}

}  // namespace

Preferences read_preferences(const QString& path) {
    const QSettings file{path, QSettings::IniFormat};
    return {.dark = file.value("theme").toString() != u"light",
            .window_size = {file.value("width").toInt(), file.value("height").toInt()},
            .done = file.value("done").toStringList(),
            .folders = file.value("folders").toStringList(),
            .reduced_motion = file.value("reduced_motion").toBool()};
}

// Not through QSettings, which empties the file when the disk is full and reports success.
Diagnostics write_preferences(const QString& path, const Preferences& preferences) {
    const QString text = QStringLiteral("[General]\nformat=%1\ntheme=%2\nwidth=%3\nheight=%4\n")
                             .arg(settings_format)
                             .arg(preferences.dark ? "dark" : "light")
                             .arg(preferences.window_size.width())
                             .arg(preferences.window_size.height()) +
                         (preferences.reduced_motion ? "reduced_motion=true\n" : "") +
                         list_line("done", preferences.done) + list_line("folders", preferences.folders);
    return write_file(path, text.toUtf8());
}

}  // namespace replab
