#include "app/gui/dialogs/command_words.h"

#include <QRegularExpression>
#include <QSysInfo>

#include "app/files/lesson_library.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

QString in_shell_quotes(QString word) {
    if (QSysInfo::kernelType() == u"winnt") return u'"' + word.replace(u'"', QStringLiteral(R"("")")) + u'"';
    return u'\'' + word.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

}  // namespace

QString name_of(const Lesson& lesson) {
    if (lesson.bundled) return qt_text(lesson.id);
    return is_saved_run(qt_text(lesson.source)) ? QString{} : qt_text(lesson.source);
}

QStringList setting_words(const QString& flag, const Scenario& scenario,
                          const std::vector<Assignment>& settings) {
    QStringList words;
    for (const auto& [path, value] : settings)
        words << flag << qt_text(path + "=" + flag_text(*find_setting(scenario, path)->field, value));
    return words;
}

QStringList start_words(const Lesson& lesson, std::optional<int> step, const Scenario& start) {
    QStringList words;
    if (step) words << "--step" << QString::number(*step + 1);
    words << setting_words("--set", start, changes_between(lesson.scenario_for({.step = step}), start));
    if (start.seed != lesson.scenario.seed) words << "--seed" << QString::number(start.seed);
    return words;
}

QString time_word(Time time) {
    return qt_text(flag_text(duration_field, seconds(time)));
}

QString command_of(const QStringList& words) {
    static const QRegularExpression is_plain{QStringLiteral(R"(^[\w./:=,%+-]+$)")};
    QString command = QStringLiteral("replab");
    for (const QString& word : words)
        command += u' ' + (word.contains(is_plain) ? word : in_shell_quotes(word));
    return command;
}

}  // namespace replab
