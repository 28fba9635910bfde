#include "app/files/progress_file.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "app/files/text_file.h"
#include "app/files/write_file.h"
#include "sim/base/text.h"

namespace replab {

namespace {

constexpr int progress_format = 1;
constexpr std::size_t max_progress_bytes = 20'000'000;

std::optional<QStringList> strings_in(const QJsonValue& value) {
    const QJsonArray array = value.toArray();
    if ((!value.isArray() && !value.isUndefined()) ||
        !std::all_of(array.begin(), array.end(), [](const QJsonValue& each) { return each.isString(); }))
        return std::nullopt;
    return QVariant{array.toVariantList()}.toStringList();
}

}  // namespace

QString key_of(const Lesson& lesson) {
    return lesson.bundled ? QString::fromStdString(lesson.id)
                          : QFileInfo{QString::fromStdString(lesson.source)}.absoluteFilePath();
}

void Progress::merge(const Progress& other) {
    done += other.done;
    done.removeDuplicates();
    for (auto theirs = other.tickets.begin(); theirs != other.tickets.end(); ++theirs) {
        TicketRecord& own = tickets[theirs.key()];
        own.solved = own.solved || theirs->solved;
        own.shown = own.shown || theirs->shown;
        if (theirs->fewest_moves)
            own.fewest_moves =
                std::min(own.fewest_moves.value_or(*theirs->fewest_moves), *theirs->fewest_moves);
        if (!theirs->code.isEmpty()) own.code = theirs->code;
    }
    for (auto theirs = other.answers.begin(); theirs != other.answers.end(); ++theirs)
        answers[theirs.key()].insert(*theirs);
}

Result<Progress> read_progress(const QString& path) {
    const Result<std::string> text = read_text_file(path, max_progress_bytes);
    if (!text) return text.errors();
    QJsonParseError error;
    const QJsonObject file = QJsonDocument::fromJson(QByteArray::fromStdString(*text), &error).object();
    const auto refusal = [&](const std::string& message, int line = 0) {
        return Diagnostic{message, path.toStdString(), line};
    };
    if (error.error != QJsonParseError::NoError)
        return refusal(
            "this progress file is damaged: " + error.errorString().toStdString(),
            1 + static_cast<int>(std::ranges::count(std::string_view{*text}.substr(0, error.offset), '\n')));
    const int format = file["replab_progress"].toInt();
    if (format > progress_format) return refusal("a newer RepLab wrote this progress file; update RepLab");
    const std::optional<QStringList> done = strings_in(file["done"]);
    if (format < 1 || !done || !file["tickets"].isObject())
        return refusal("this is not a progress file; File > Export progress writes one");

    Progress progress{*done};
    const QJsonObject tickets = file["tickets"].toObject();
    for (auto each = tickets.begin(); each != tickets.end(); ++each) {
        const QJsonObject record = each->toObject();
        const std::optional<QStringList> code = strings_in(record["code"]);
        if (!each->isObject() || !code)
            return refusal("the entry for " + in_quotes(each.key().toStdString()) + " is damaged");
        const int moves = record["fewest_moves"].toInt(-1);
        progress.tickets[each.key()] = {record["solved"].toBool(), record["shown"].toBool(),
                                        moves >= 0 ? std::optional{moves} : std::nullopt, *code};
    }
    for (const QJsonValue entry : file["answers"].toArray()) {
        if (!entry["lesson"].isString() || entry["step"].toInt() < 1)
            return refusal("an entry in 'answers' is damaged");
        progress.answers[entry["lesson"].toString()][entry["step"].toInt()] = {entry["guess"].toString(),
                                                                               entry["fix"].toString()};
    }
    return progress;
}

Diagnostics write_progress(const QString& path, const Progress& progress) {
    QJsonObject tickets;
    for (auto each = progress.tickets.begin(); each != progress.tickets.end(); ++each) {
        tickets[each.key()] =
            QJsonObject{{"solved", each->solved},
                        {"shown", each->shown},
                        {"fewest_moves", each->fewest_moves ? QJsonValue{*each->fewest_moves} : QJsonValue{}},
                        {"code", QJsonArray::fromStringList(each->code)}};
    }
    QJsonArray answers;
    for (auto lesson = progress.answers.begin(); lesson != progress.answers.end(); ++lesson) {
        for (auto step = lesson->begin(); step != lesson->end(); ++step)
            answers.append(QJsonObject{
                {"lesson", lesson.key()}, {"step", step.key()}, {"guess", step->guess}, {"fix", step->fix}});
    }
    const QJsonObject file{{"replab_progress", progress_format},
                           {"done", QJsonArray::fromStringList(progress.done)},
                           {"tickets", tickets},
                           {"answers", answers}};
    return write_file(path, QJsonDocument{file}.toJson());
}

}  // namespace replab
