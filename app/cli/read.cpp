#include <fmt/format.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/cli/commands.h"
#include "app/files/code_files.h"
#include "app/files/write_file.h"
#include "app/look/qt_text.h"
#include "sim/code/compile.h"
#include "sim/lesson/survey.h"
#include "sim/runtime/library/engine_library.h"

namespace replab::cli {

namespace {

void print_survey_json(const Survey& survey) {
    QJsonArray classes;
    for (const Survey::Class& each : survey.classes) {
        QJsonArray properties;
        for (const auto& [name, type, notify, condition] : each.properties) {
            properties.append(QJsonObject{{"name", qt_text(name)},
                                          {"type", qt_text(type)},
                                          {"notify", notify.empty() ? QJsonValue{} : qt_text(notify)},
                                          {"condition", qt_text(condition)}});
        }
        QJsonArray rpcs;
        for (const auto& [name, kind, reliable] : each.rpcs)
            rpcs.append(
                QJsonObject{{"name", qt_text(name)}, {"kind", qt_text(kind)}, {"reliable", reliable}});
        classes.append(QJsonObject{{"name", qt_text(each.name)},
                                   {"file", qt_text(each.file)},
                                   {"placeable", each.can_be_placed},
                                   {"properties", properties},
                                   {"rpcs", rpcs}});
    }
    QJsonArray notes;
    for (const Diagnostic& note : survey.notes)
        notes.append(QJsonObject{
            {"file", qt_text(note.source)}, {"line", note.line}, {"text", qt_text(note.message)}});
    fmt::print("{}",
               QJsonDocument{QJsonObject{{"classes", classes}, {"notes", notes}}}.toJson().toStdString());
}

void print_survey(const Survey& survey) {
    int silent = 0;
    for (const Survey::Class& each : survey.classes) {
        silent += each.properties.empty() && each.rpcs.empty() ? 1 : 0;
        if (each.properties.empty() && each.rpcs.empty()) continue;
        fmt::print("{}  ({})\n", each.name, each.file);
        for (const auto& [name, type, notify, condition] : each.properties)
            fmt::print("  property  {} {}{}{}\n", type, name, notify.empty() ? "" : ", " + notify,
                       condition == "none" ? "" : ", " + condition);
        for (const auto& [name, kind, reliable] : each.rpcs)
            fmt::print("  rpc       {}, {}, {}\n", name, kind, reliable ? "reliable" : "unreliable");
        fmt::print("\n");
    }
    int not_run = 0;
    for (const Diagnostic& note : survey.notes) {
        note.message.starts_with("not run") ? void(++not_run) : fmt::print(stderr, "{}\n", note.text());
    }
    fmt::print("Classes that replicate something: {} of {}. Parts that are not run: {}{}.\n",
               size_of(survey.classes) - silent, survey.classes.size(), not_run,
               not_run > 0 ? "; --json lists them" : "");
}

}  // namespace

int read(const ReadFlags& flags) {
    if (flags.class_name.has_value() != flags.output.has_value())
        return refuse({{"--class and -o go together, as in --class AChest -o chest.toml", "replab read"}});
    const QString path = qt_text(flags.output.value_or(""));
    if (flags.output && !path.endsWith(u".toml", Qt::CaseInsensitive))
        return refuse({{"a lesson's file must end in .toml", *flags.output}});
    Result<std::vector<code::Source>> sources = read_code_files(texts_of(flags.paths));
    if (!sources) return refuse(sources.errors());
    const std::shared_ptr<const code::Program> program =
        code::compile(code::engine_library(), std::move(*sources));
    if (flags.class_name) {
        const Result<std::string> text = lesson_text_for_class(*program, *flags.class_name, path);
        return text ? conclude(write_file(path, QByteArray::fromStdString(*text))) : refuse(text.errors());
    }
    flags.json ? print_survey_json(survey_of(*program)) : print_survey(survey_of(*program));
    return exit_ok;
}

}  // namespace replab::cli
