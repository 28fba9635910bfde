#include "app/gui/editor/drafts.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "app/files/lesson_library.h"
#include "app/look/qt_text.h"
#include "sim/code/compile.h"
#include "sim/code/library.h"
#include "sim/lesson/warnings.h"
#include "sim/runtime/library/engine_library.h"

namespace replab {

namespace {

constexpr auto pause_in_typing = 400ms;
constexpr int most_versions = 200;

QStringList own_texts(const std::shared_ptr<const code::Program>& program) {
    QStringList texts;
    if (!program) return texts;
    for (const code::Source& source : program->own_sources())
        texts.append(qt_text(source.text).remove(u'\r'));
    return texts;
}

}  // namespace

Drafts::Drafts() {
    pause_.setSingleShot(true);
    pause_.setInterval(pause_in_typing);
    connect(&pause_, &QTimer::timeout, this, &Drafts::compile);
}

void Drafts::open(const Lesson& lesson) {
    pause_.stop();
    lesson_ = lesson;
    listing_ = {};
    texts_ = running_ = saved_ = own_texts(program());
    versions_ = {texts_};
    version_ = 0;
    known_gaps_.clear();
    for (const code::Note& note : lesson.bundled ? notes_on_code(lesson.scenario) : code::Notes{}) {
        if (note.kind == code::Note::Kind::not_run) known_gaps_.insert(note.text);
    }
    remark_on_program();
    emit opened();
    emit checked();
}

void Drafts::show_listing(const Scenario& scenario, const Staging& staging) {
    std::vector<code::Source> sources = listed_sources(scenario, staging, read_game_code);
    if (listing_.program && listing_.program->own_sources() == sources) return;
    const QStringList names_before = names();
    listing_ = listing_of(scenario, std::move(sources));
    texts_ = running_ = saved_ = own_texts(program());
    versions_ = {texts_};
    names() == names_before ? emit rewritten() : emit opened();
    emit checked();
}

void Drafts::focus_on(const QString& text) {
    for (int file = 0; file < running_.size() && !text.isEmpty(); ++file) {
        const std::size_t at = program()->sources[code::engine_files + file].text.find(text.toStdString());
        if (at != std::string::npos)
            return emit focused({code::engine_files + file, static_cast<int>(at),
                                 static_cast<int>(at + text.toStdString().size())});
    }
}

void Drafts::focus_on_change_from(const QStringList& before) {
    const auto [text, old_text] = std::ranges::mismatch(running_, before);
    if (text == running_.end() || old_text == before.end()) return;
    const qsizetype same = std::ranges::mismatch(*text, *old_text).in1 - text->begin();
    focus_on(text->sliced(text->first(same).lastIndexOf(u'\n') + 1));
}

QStringList Drafts::names() const {
    QStringList names;
    for (int file = 0; file < texts_.size(); ++file)
        names.append(QFileInfo{qt_text(program()->sources[code::engine_files + file].name)}.fileName());
    return names;
}

void Drafts::type(int file, const QString& text) {
    if (std::exchange(texts_[file], text) != text) pause_.start();
}

QString Drafts::take(const std::vector<std::string>& texts, const Objection& objection) {
    if (is_listing())
        return tr("This is only a picture of what the lesson runs. Use the controls, or Edit a copy.");
    Result<Lesson> edited = with_code(lesson_, texts);
    if (!edited) return qt_text(edited.errors().front().message);
    if (QString why = objection ? objection(*edited->scenario.program) : QString{}; !why.isEmpty())
        return why;
    texts_ = own_texts(edited->scenario.program);
    remember();
    adopt(std::move(*edited));
    emit rewritten();
    return {};
}

void Drafts::restore(const QStringList& texts) {
    texts_ = texts;
    saved_.clear();
    emit rewritten();
    compile();
}

void Drafts::compile() {
    pause_.stop();
    remember();
    check();
}

void Drafts::check() {
    if (is_running()) {
        remark_on_program();
        return emit checked();
    }
    std::vector<std::string> texts;
    for (const QString& text : texts_) texts.push_back(text.toStdString());
    Result<Lesson> edited = with_code(lesson_, texts);
    if (!edited) {
        if (const Lesson renamed = following_renames(texts); renamed.text != lesson_.text)
            edited = with_code(renamed, texts);
    }
    if (edited) return adopt(std::move(*edited));
    remarks_.clear();
    has_errors_ = true;
    remark(edited.errors(), code::Note::Kind::error);
    emit checked();
}

// The lesson's keys name its classes, and the window does not show those keys.
Lesson Drafts::following_renames(const std::vector<std::string>& texts) const {
    std::vector<code::Source> sources = program()->own_sources();
    for (int file = 0; file < size_of(sources); ++file) sources[file].text = texts[file];
    const auto edited = code::compile(code::engine_library(), std::move(sources));
    const auto only_in = [](const code::Program& one, const code::Program& other) {
        QStringList names;
        for (const code::Record& record : one.records) {
            if (record.is_object && other.record(record.name) == nullptr) names.append(qt_text(record.name));
        }
        return names;
    };
    const QStringList gone = only_in(*program(), *edited);
    const QStringList added = only_in(*edited, *program());
    Lesson lesson = lesson_;
    if (edited->has_errors() || gone.size() != 1 || added.size() != 1) return lesson;
    const QRegularExpression key{
        R"(\b(?:class|pawn|controller|player_state|game_state|game_mode) *= *["']\K)" +
        QRegularExpression::escape(gone.front()) + R"((?=["']))"};
    lesson.text = qt_text(lesson.text).replace(key, added.front()).toStdString();
    return lesson;
}

void Drafts::adopt(Lesson lesson) {
    lesson_ = std::move(lesson);
    running_ = texts_;
    remark_on_program();
    emit compiled(lesson_);
    emit checked();
}

void Drafts::remember() {
    if (versions_[version_] == texts_) return;
    versions_.resize(version_ + 1);
    versions_.push_back(texts_);
    if (size_of(versions_) > most_versions) versions_.erase(versions_.begin());
    version_ = size_of(versions_) - 1;
}

void Drafts::undo() {
    remember();
    turn_to(version_ - 1);
}

void Drafts::redo() {
    remember();
    turn_to(version_ + 1);
}

void Drafts::turn_to(int version) {
    if (version < 0 || version >= size_of(versions_)) return;
    pause_.stop();
    version_ = version;
    texts_ = versions_[version];
    emit rewritten();
    check();
}

void Drafts::remark_on_program() {
    remarks_.clear();
    has_errors_ = false;
    if (is_listing()) return;
    code::Notes notes = notes_on_code(lesson_.scenario);
    std::erase_if(notes, [&](const code::Note& note) { return known_gaps_.contains(note.text); });
    std::ranges::stable_sort(notes, {}, &code::Note::kind);
    for (const code::Note& note : notes) {
        remark({program()->sources.locate(note.span, note.text)}, note.kind);
        remarks_.back().length = note.span.end - note.span.begin;
    }
}

void Drafts::remark(const Diagnostics& diagnostics, code::Note::Kind kind) {
    for (const Diagnostic& each : diagnostics) {
        CodeRemark remark{
            .kind = kind,
            .column = std::max(0, each.column - 1),
            .place = QFileInfo{qt_text(each.source)}.fileName() + u':' + QString::number(each.line),
            .text = qt_text(each.message)};
        for (int file = 0; file < texts_.size(); ++file) {
            const code::Source& source = program()->sources[code::engine_files + file];
            const int row = each.line - source.first_line;
            if (source.name != each.source || row < 0) continue;
            if (source.first_line > 1 && row > texts_[file].count(u'\n')) continue;
            remark.file = file;
            remark.row = row;
        }
        remarks_.push_back(std::move(remark));
    }
}

}  // namespace replab
