#include "app/files/lesson_library.h"

#include <fmt/core.h>

#include <QDir>
#include <QRegularExpression>
#include <algorithm>

#include "app/files/code_files.h"
#include "app/files/course_library.h"
#include "app/files/text_file.h"
#include "app/files/write_file.h"
#include "sim/base/text.h"
#include "sim/course/course.h"

namespace replab {
namespace {

constexpr qsizetype max_lessons_in_a_folder = 100;

QDir bundle() {
    return {QStringLiteral(":/lessons")};
}

QDir ticket_bundle() {
    return {QStringLiteral(":/lessons/tickets")};
}

QFileInfoList lesson_files(const QDir& folder) {
    return folder.entryInfoList({QStringLiteral("*.toml")}, QDir::Files, QDir::Name);
}

Result<Lesson> read_lesson_file(const QString& path) {
    if (is_code_file(path)) return lesson_from_code({path});
    const Result<std::string> text = read_text_file(path, max_lesson_bytes);
    if (!text) return text.errors();
    Result<Lesson> lesson = read_lesson(
        *text, (path.startsWith(bundle().path()) ? path.mid(2) : path).toStdString(), {reader_beside(path)});
    if (!lesson) return lesson;
    lesson->id = QFileInfo{path}.completeBaseName().toStdString();
    lesson->bundled = path.startsWith(bundle().path());
    if (lesson->bundled) lesson->warnings.clear();  // its mistakes are what it teaches
    if (const Diagnostics errors = lesson->bundled ? Diagnostics{} : errors_in_other_steps(*lesson);
        !errors.empty())
        return errors;
    return lesson;
}

Result<std::vector<Lesson>> read_folder(const QDir& folder) {
    const Result<QStringList> paths = lesson_files_in(folder.path());
    if (!paths) return paths.errors();
    std::vector<Lesson> lessons;
    Diagnostics errors;
    for (const QString& path : *paths) {
        if (Result<Lesson> lesson = read_lesson_file(path)) {
            lessons.push_back(std::move(*lesson));
        } else {
            errors.insert(errors.end(), lesson.errors().begin(), lesson.errors().end());
        }
    }
    if (!errors.empty()) return errors;
    std::ranges::stable_sort(lessons, {}, &Lesson::order);
    return lessons;
}

Result<Lesson> find_lesson(const QString& name) {
    std::vector<std::string> ids;
    for (const QFileInfo& file : lesson_files(bundle()) + lesson_files(ticket_bundle())) {
        if (file.completeBaseName() == name) return read_lesson_file(file.filePath());
        ids.push_back(file.completeBaseName().toStdString());
    }
    if (is_course(name))
        return Diagnostic{"this is a course, and one lesson is needed here; 'replab list " +
                              name.toStdString() + "' names its lessons",
                          name.toStdString()};
    if (QFileInfo::exists(name)) return read_lesson_file(name);
    for (const QString& id : bundled_course_ids()) ids.push_back(id.toStdString());
    return Diagnostic{"there is no such lesson or file" +
                          suggestion(name.toStdString(), ids,
                                     "'replab list' names the lessons, and 'replab --help' the commands"),
                      name.toStdString()};
}

// Even with a typing mistake in it. A lesson's id with one is not taken for a code.
bool is_meant_as_share_code(const QString& name) {
    static const QRegularExpression letters{QStringLiteral(R"(^\s*[[:alnum:]][[:alnum:] -]{3,}\s*$)")};
    static const QRegularExpression unlike_a_word{QStringLiteral(R"(\d|^[^a-z]*$|^(\w{4}-)+\w{1,4}$)")};
    if (!name.contains(letters) || QFileInfo::exists(name)) return false;
    const std::string text = name.toStdString();
    QStringList ids = bundled_course_ids();
    for (const QFileInfo& file : lesson_files(bundle()) + lesson_files(ticket_bundle()))
        ids << file.completeBaseName();
    if (ids.contains(name)) return false;
    return is_share_code(text) ||
           (name.contains(unlike_a_word) && std::ranges::none_of(ids, [&](const QString& id) {
                return is_slip_for(text, id.toStdString());
            }));
}

}  // namespace

Result<std::vector<Lesson>> bundled_lessons() {
    return read_folder(bundle());
}

Result<std::vector<Lesson>> bundled_tickets() {
    return read_folder(ticket_bundle());
}

Result<QStringList> lesson_files_in(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : lesson_files(folder)) paths.append(file.filePath());
    if (paths.size() <= max_lessons_in_a_folder && !folder.startsWith(bundle().path()))
        paths.removeIf(is_course);
    if (paths.isEmpty())
        return Diagnostic{"this folder holds no .toml file with a lesson in it", folder.toStdString()};
    if (paths.size() > max_lessons_in_a_folder)
        return Diagnostic{fmt::format("this folder holds {} lessons, and the limit is {}; split it",
                                      paths.size(), max_lessons_in_a_folder),
                          folder.toStdString()};
    return paths;
}

Result<Lesson> starter_lesson(const QString& name) {
    const Result<std::string> text =
        read_text_file(QStringLiteral(":/assets/starters/%1.toml").arg(name), max_lesson_bytes);
    if (!text) return text.errors();
    Result<Lesson> lesson = read_lesson(*text, "new-" + name.toStdString() + ".toml");
    if (lesson) lesson->id = "new-" + name.toStdString();
    return lesson;
}

std::string read_game_code(std::string_view name) {
    return *read_text_file(QStringLiteral(":/assets/game/%1.cpp.in").arg(QString::fromUtf8(name)),
                           max_lesson_bytes);
}

std::string lesson_template() {
    return *read_text_file(QStringLiteral(":/docs/examples/template.toml"), max_lesson_bytes);
}

Result<Opened> open_share_code(const QString& code) {
    Result<Shared> shared = read_share_code(
        code.toStdString(), [](const std::string& id) { return find_lesson(QString::fromStdString(id)); });
    if (!shared) return shared.errors();
    return Opened{std::move(shared->lesson), shared->overrides};
}

Result<Opened> open_document(const QString& name) {
    if (is_meant_as_share_code(name)) return open_share_code(name);
    if (!is_saved_run(name)) {
        Result<Lesson> lesson = find_lesson(name);
        if (!lesson) return lesson.errors();
        return Opened{std::move(*lesson)};
    }
    const Result<std::string> text = read_text_file(name, max_saved_run_bytes);
    if (!text) return text.errors();
    Result<SavedRun> saved = read_saved_run(*text, name.toStdString());
    if (!saved) return saved.errors();
    const Result<Lesson> bundled =
        read_lesson_file((saved->lesson.ticket ? ticket_bundle() : bundle())
                             .filePath(QString::fromStdString(saved->lesson.id + ".toml")));
    saved->lesson.bundled = bundled && bundled->text == saved->lesson.text;
    saved->lesson.warnings.clear();
    return Opened{std::move(saved->lesson), saved->recording.overrides, saved->recording};
}

Result<Lesson> load_lesson(const QString& name) {
    Result<Opened> opened = open_document(name);
    if (!opened) return opened.errors();
    return std::move(opened->lesson);
}

Result<std::vector<Lesson>> load_lessons(const QString& name) {
    Result<Lesson> lesson = load_lesson(name);
    if (lesson) return std::vector{std::move(*lesson)};
    if (QFileInfo{name}.isDir()) return read_folder(name);
    return lesson.errors();
}

Diagnostics check_run_path(const QString& path) {
    if (!is_saved_run(path)) return {{"a saved run's file must end in .replab", path.toStdString()}};
    return check_writable(path);
}

Diagnostics save_run(const QString& path, const Lesson& lesson, std::optional<int> step, const Run& run,
                     const ViewList& views) {
    if (Diagnostics errors = check_run_path(path); !errors.empty()) return errors;
    const std::string text = saved_run_text(lesson, step, run, views);
    if (text.size() > max_saved_run_bytes)
        return {{"the run has too many inputs to be saved; restart it", path.toStdString()}};
    return write_file(path, QByteArray::fromStdString(text));
}

}  // namespace replab
