#include "app/gui/instruments/console.h"

#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

constexpr int lines_kept = 300;
constexpr int hints_shown = 3;

}  // namespace

Console::Console(Views& views, Tuning& tuning) : views_(views), playback_(views.playback()), tuning_(tuning) {
    connect(&playback_, &Playback::readingsChanged, this, &Console::track_frequency);
    print({tr("Type help for the commands. Tab completes, and Esc closes.")});
}

void Console::toggle() {
    shown_ = !shown_;
    emit shownChanged();
}

void Console::run(const QString& line) {
    if (line.trimmed().isEmpty()) return;
    history_.removeAll(line);
    history_.append(line);
    recalled_ = history_.size();
    print({.line = QStringLiteral("> ") + line, .typed = true});

    Overlays overlays = views_.overlays();
    const Result<ConsoleReply> reply =
        run_console_line(line.toStdString(), {tuning_.shown(), *playback_.snapshot().profile, overlays});
    if (!reply) return print({.line = qt_text(reply.message()), .refused = true});
    print({qt_text(reply->text)});
    for (const Assignment& change : reply->changes) tuning_.change(change);
    views_.set_overlays(overlays);
}

QString Console::recall(int direction) {
    recalled_ = std::clamp<qsizetype>(recalled_ + direction, 0, history_.size());
    return history_.value(recalled_);
}

QString Console::complete(const QString& typed) const {
    const std::vector<std::string> lines = completions_of(typed.toStdString(), tuning_.shown());
    if (lines.empty()) return typed;
    std::string shared = lines.front();
    for (const std::string& line : lines) shared.erase(std::ranges::mismatch(shared, line).in1, shared.end());
    if (size_of(shared) < typed.size()) return typed;  // they differ in case
    return qt_text(lines.size() == 1 ? shared + " " : shared);
}

QString Console::hint(const QString& typed) const {
    if (typed.isEmpty()) return {};
    QStringList hints;
    for (const std::string& line : completions_of(typed.toStdString(), tuning_.shown())) {
        hints.append(qt_text(line));
    }
    if (const qsizetype more = hints.size() - hints_shown; more > 0)
        hints = hints.first(hints_shown) << tr("and %1 more").arg(more);
    return hints.join(QStringLiteral("   "));
}

void Console::print(const ConsoleRow& text) {
    std::vector<ConsoleRow> rows = rows_.rows();
    for (const QString& line : text.line.split(u'\n')) rows.push_back({line, text.typed, text.refused});
    rows.erase(rows.begin(), rows.end() - std::min(size_of(rows), lines_kept));
    rows_.assign(std::move(rows));
    emit printed();
}

void Console::track_frequency() {
    const Time now = playback_.frame().now;
    if (std::exchange(second_tracked_, now / 1s) == now / 1s || !views_.overlays().rpc_frequency) return;
    print({tr("%1 s  %2").arg(now / 1s).arg(qt_text(rpc_frequency_line(*playback_.snapshot().profile)))});
}

}  // namespace replab
