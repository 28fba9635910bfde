#include <QDirIterator>
#include <QRegularExpression>

#include "app/files/text_file.h"
#include "tests/support/catch.h"

namespace replab {
namespace {

TEST_CASE("each folder of the window includes only itself and those below it") {
    const QStringList upward{"common", "course", "code",        "editor", "stage",
                             "lesson", "hunt",   "instruments", "dialogs"};
    const QRegularExpression included{R"(#include "app/gui/([^/"]+))"};
    int includes = 0;
    for (const QString& folder : upward) {
        QDirIterator files{QStringLiteral(REPLAB_SOURCE_DIR "/app/gui/") + folder, QDir::Files,
                           QDirIterator::Subdirectories};
        while (files.hasNext()) {
            const QString text = QString::fromStdString(*read_text_file(files.next(), 1'000'000));
            for (const QRegularExpressionMatch& match : included.globalMatch(text)) {
                CAPTURE(files.filePath().toStdString(), match.captured(1).toStdString());
                CHECK(upward.first(upward.indexOf(folder) + 1).contains(match.captured(1)));
                ++includes;
            }
        }
    }
    CHECK(includes > 0);
}

}  // namespace
}  // namespace replab
