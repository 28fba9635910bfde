#include "app/files/course_library.h"

#include <QDir>

#include "app/files/lesson_library.h"
#include "app/files/text_file.h"

namespace replab {
namespace {

QDir course_bundle() {
    return {QStringLiteral(":/lessons/courses")};
}

// A file's name counts from the course's own folder.
Result<Lesson> lesson_named_in(const QString& course, const QString& name) {
    if (name.isEmpty())
        return Diagnostic{"write a bundled lesson's id, or the name of a file beside this one"};
    const QString beside = QFileInfo{course}.dir().filePath(QString{name}.replace(u'\\', u'/'));
    return load_lesson(name.contains(u'.') ? beside : name);
}

}  // namespace

QStringList bundled_course_ids() {
    QStringList ids;
    for (const QFileInfo& file : course_bundle().entryInfoList(QDir::Files, QDir::Name))
        ids << file.completeBaseName();
    return ids;
}

bool is_course(const QString& name) {
    if (bundled_course_ids().contains(name)) return true;
    if (!name.endsWith(u".toml", Qt::CaseInsensitive) || !QFileInfo{name}.isFile()) return false;
    const Result<std::string> text = read_text_file(name, max_lesson_bytes);
    return text && is_course_text(*text);
}

Result<Course> load_course(const QString& name) {
    if (!is_course(name)) {
        const Result<Lesson> lesson = load_lesson(name);
        if (!lesson) return lesson.errors();
        return course_of(lesson->title, {*lesson});
    }
    const bool is_bundled = bundled_course_ids().contains(name);
    const QString path = is_bundled ? course_bundle().filePath(name + QStringLiteral(".toml")) : name;
    const Result<std::string> text = read_text_file(path, max_lesson_bytes);
    if (!text) return text.errors();
    Result<Course> course = read_course(*text, name.toStdString(), [&](const std::string& lesson) {
        return lesson_named_in(path, QString::fromStdString(lesson));
    });
    if (course) course->id = QFileInfo{path}.completeBaseName().toStdString();
    return course;
}

}  // namespace replab
