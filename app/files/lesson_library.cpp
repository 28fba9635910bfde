#include "app/files/lesson_library.h"

#include <QDir>
#include <algorithm>

#include "app/files/text_file.h"
#include "sim/base/text.h"

namespace replab {
namespace {

QDir bundle() {
    return {QStringLiteral(":/lessons")};
}

QFileInfoList lesson_files(const QDir& folder) {
    return folder.entryInfoList({QStringLiteral("*.toml")}, QDir::Files, QDir::Name);
}

Result<Lesson> read_lesson_file(const QString& path) {
    const Result<std::string> text = read_text_file(path, max_lesson_bytes);
    if (!text) return text.errors();
    Result<Lesson> lesson =
        read_lesson(*text, (path.startsWith(bundle().path()) ? path.mid(2) : path).toStdString());
    if (lesson) lesson->id = QFileInfo{path}.completeBaseName().toStdString();
    return lesson;
}

Result<std::vector<Lesson>> read_folder(const QDir& folder) {
    std::vector<Lesson> lessons;
    Diagnostics errors;
    for (const QFileInfo& file : lesson_files(folder)) {
        if (Result<Lesson> lesson = read_lesson_file(file.filePath())) {
            lessons.push_back(std::move(*lesson));
        } else {
            errors.insert(errors.end(), lesson.errors().begin(), lesson.errors().end());
        }
    }
    if (!errors.empty()) return errors;
    if (lessons.empty()) return Diagnostic{"this folder holds no .toml file", folder.path().toStdString()};
    std::ranges::stable_sort(lessons, {}, &Lesson::order);
    return lessons;
}

}  // namespace

Result<std::vector<Lesson>> bundled_lessons() {
    return read_folder(bundle());
}

Result<Lesson> load_lesson(const QString& name) {
    std::vector<std::string> ids;
    for (const QFileInfo& file : lesson_files(bundle())) {
        if (file.completeBaseName() == name) return read_lesson_file(file.filePath());
        ids.push_back(file.completeBaseName().toStdString());
    }
    if (QFileInfo::exists(name)) return read_lesson_file(name);
    return Diagnostic{"there is no such lesson or file" +
                          suggestion(name.toStdString(), ids,
                                     "'replab list' names the lessons, and 'replab --help' the commands"),
                      name.toStdString()};
}

Result<std::vector<Lesson>> load_lessons(const QString& name) {
    Result<Lesson> lesson = load_lesson(name);
    if (lesson) return std::vector{std::move(*lesson)};
    if (QFileInfo{name}.isDir()) return read_folder(name);
    return lesson.errors();
}

}  // namespace replab
