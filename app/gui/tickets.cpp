#include "app/gui/tickets.h"

#include <QDir>

#include "app/gui/dialogs/file_dialogs.h"
#include "app/gui/session.h"
#include "app/look/qt_text.h"
#include "sim/scenario/catalog.h"

namespace replab {

Tickets::Tickets(Session& session) : session_(session) {
    connect(&board_, &MovesBoard::moved, this, &Tickets::play_the_moves);
    connect(&board_, &MovesBoard::judged, this, &Tickets::note_outcome);
    connect(this, &Tickets::changed, this,
            [this] { session_.views()->tell_of_values(!isOpen() || showsTheBug()); });
    connect(&board_, &MovesBoard::refused, &session, &Session::notice);
    connect(&session.drafts(), &Drafts::checked, this, &Tickets::note_edit);
    connect(&session.drafts(), &Drafts::compiled, this, [this](const Lesson& edited) {
        if (!isOpen()) return;
        fix_ = Untested;
        board_.take_edited(edited);
    });
    connect(session.views(), &Views::pawnDraggedAway, this, [this](ClientId player) {
        if (isOpen())
            board_.make({NetworkMove::Kind::out_of_range, player, session_.playback()->frame().now});
    });
}

bool Tickets::isOpen() const {
    return original_.ticket.has_value();
}

Ticket Tickets::ticket() const {
    return original_.ticket.value_or(Ticket{});
}

TicketRecord Tickets::record() const {
    return demonstration_ ? *demonstration_ : session_.gallery()->record_of(original_);
}

void Tickets::amend_record(const std::function<void(TicketRecord&)>& amend) {
    TicketRecord amended = record();
    amend(amended);
    demonstration_ ? static_cast<void>(demonstration_ = amended)
                   : session_.gallery()->keep(original_, amended);
    emit changed();
}

void Tickets::open(const Scenario& start, const std::optional<Recording>& saved_run) {
    const Lesson& lesson = session_.guide()->lesson();
    const Result<Lesson> unedited = lesson.ticket ? as_step_opens(lesson, {}) : Lesson{};
    original_ = unedited ? *unedited : Lesson{};
    original_code_ = texts_of(code_texts(original_)).replaceInStrings("\r", "");
    demonstration_ = session_.presenter()->active() ? std::optional{TicketRecord{}} : std::nullopt;
    played_.clear();
    fix_ = Untested;
    if (lesson.bundled && lesson.minutes + (isOpen() ? 1 : 0) > 0)
        session_.gallery()->setShelf(session_.agenda()->isOpen() ? GalleryModel::Courses
                                     : isOpen()                  ? GalleryModel::Tickets
                                                                 : GalleryModel::Lessons);
    if (isOpen()) {
        board_.open(lesson);
        const QStringList kept = record().code;
        if (!saved_run && kept.size() == original_code_.size()) session_.drafts().restore(kept);
        if (saved_run) played_ = moves_in(lesson.scenario, start, saved_run->inputs);
        if (saved_run) board_.set_moves(played_);
        moves_are_the_hunts_ = saved_run.has_value();
    }
    emit changed();
}

// Breaking it

// From the move that has just been made or taken back.
void Tickets::play_the_moves() {
    moves_are_the_hunts_ = false;
    if (played_ == board_.moves()) return;
    const auto [before, now] = std::ranges::mismatch(played_, board_.moves());
    const Time from = std::min(before != played_.end() ? before->time : never,
                               now != board_.moves().end() ? now->time : never);
    played_ = board_.moves();
    session_.hunts()->play(board_.scenario(), played_, from);
    emit changed();
}

void Tickets::replay() {
    session_.hunts()->play(board_.scenario(), board_.moves(), 0s);
}

void Tickets::touch_packet(ClientId client, Direction direction, std::int64_t sequence, bool holds) {
    Time before = long_ago;
    for (const PacketRecord& packet :
         session_.playback()->frame().machine(client).connection.recent.toward(direction)) {
        const bool is_first = std::exchange(before, packet.sent) != packet.sent;
        if (packet.sequence != sequence) continue;
        if (holds) return board_.hold(client, packet.sent);
        const Sighting bare{client, direction, packet.sent, is_first ? 0 : sequence};
        const std::vector<Sighting>& seen = board_.outcome().sightings;
        const auto known = std::ranges::find_if(seen, [&](const Sighting& each) {
            return std::tie(each.client, each.direction, each.sent, each.packet) ==
                   std::tie(client, direction, bare.sent, bare.packet);
        });
        return board_.make((known != seen.end() ? *known : bare).loss());
    }
}

void Tickets::note_outcome() {
    const bool is_their_own = showsTheBug() && !isEdited() && !moves_are_the_hunts_ && !record().shown;
    amend_record([&](TicketRecord& kept) {
        if (is_their_own)
            kept.fewest_moves = std::min(kept.fewest_moves.value_or(board_.count()), board_.count());
    });
}

QString Tickets::report() const {
    return safe_html(qt_text(ticket().report));
}

QString Tickets::score() const {
    const std::optional<int> fewest = record().fewest_moves;
    if (!fewest) return tr("par %1").arg(ticket().par);
    return (*fewest == 1 ? tr("%1 move, par %2") : tr("%1 moves, par %2")).arg(*fewest).arg(ticket().par);
}

QString Tickets::breakNote() const {
    if (showsTheBug())
        return fix_ == Refused && moves_are_the_hunts_
                   ? QString{}
                   : qt_text(story_of(board_.moves(), board_.outcome().failure));
    if (board_.count() == 0)
        return isBroken() ? QString{} : tr("Play the network, in the Timeline tab, until the bug shows.");
    return isEdited() ? tr("These moves do not break your code.") : tr("It survives that. Try another move.");
}

// Fixing it

bool Tickets::isEdited() const {
    return isOpen() && session_.drafts().texts() != original_code_;
}

void Tickets::note_edit() {
    const Lesson& lesson = session_.guide()->lesson();
    const bool is_still_this_one = isOpen() && !demonstration_ && lesson.ticket &&
                                   lesson.source == original_.source && session_.drafts().has_unsaved_edits();
    if (!is_still_this_one) return;
    amend_record(
        [&](TicketRecord& kept) { kept.code = isEdited() ? session_.drafts().texts() : QStringList{}; });
    session_.drafts().mark_saved();
}

void Tickets::test_the_fix() {
    session_.hunts()->run(
        [lesson = session_.guide()->lesson()](const HuntHooks& hooks) { return judge_fix(lesson, hooks); },
        [this](const FixVerdict& verdict) { take_verdict(verdict); });
}

void Tickets::take_verdict(const FixVerdict& verdict) {
    fix_ = verdict.is_accepted() ? Accepted : Refused;
    const HuntResult& hunted = verdict.hunted;
    if (fix_ == Accepted) {
        verdict_ = tr("It survived %1 tries, and still does its job.").arg(hunted.tries);
        return amend_record([](TicketRecord& kept) { kept.solved = kept.solved || !kept.shown; });
    }
    verdict_ = verdict.unmet.empty() ? tr("Broken on try %1. ").arg(hunted.tries) +
                                           qt_text(story_of(hunted.moves, hunted.failure))
                                     : qt_text(verdict.unmet);
    board_.set_moves(hunted.moves);
    moves_are_the_hunts_ = true;
    if (!verdict.settings.empty())
        session_.hunts()->play(session_.guide()->lesson().scenario_for({.settings = verdict.settings}), {},
                               0s);
    if (verdict.settings.empty() && hunted.moves.empty()) replay();
    emit changed();
}

QString Tickets::fixNote() const {
    if (fix_ != Untested) return verdict_;
    if (isEdited() && record().solved)
        return tr("You have solved this before. Try to break it, to test this code.");
    return isEdited() ? tr("Try to break it, to put your code to the test.")
                      : tr("Change anything, as C++ or as Blueprint.");
}

void Tickets::show_the_break() {
    amend_record([](TicketRecord& kept) { kept.shown = true; });
    test_the_fix();
}

void Tickets::show_a_fix() {
    amend_record([](TicketRecord& kept) { kept.shown = true; });
    const Result<Lesson> mended = with_edits(original_, ticket().solutions.front().edits);
    if (!session_.documents()->complain(mended.errors())) return;
    session_.charts()->show(ChartTabs::SourcePage);
    session_.drafts().take(code_texts(*mended), {});
    session_.drafts().focus_on_change_from(original_code_);
    test_the_fix();
}

void Tickets::showMe() {
    isBroken() || isEdited() ? show_a_fix() : show_the_break();
}

void Tickets::startAgain() {
    session_.drafts().take(code_texts(original_), {});  // which can be undone
    board_.clear();
}

// Taking it elsewhere

void Tickets::askWhereToExport() {
    if (isOpen()) session_.drafts().compile();
    ask_where_to_save(
        *this, tr("Export progress"), QDir{}.absoluteFilePath(QStringLiteral("replab-progress.json")),
        [this](const QString& path) {
            if (session_.documents()->complain(write_progress(path, session_.gallery()->progress_made())))
                emit session_.notice(saved_text(path));
        });
}

void Tickets::askWhatToImport() {
    ask_for_file(*this, tr("Import progress"), tr("Progress (*.json)"),
                 [this](const QString& path) { import_progress(path); });
}

// Where both have code for a ticket, the imported code is taken, so what was here is first saved beside the
// file.
void Tickets::import_progress(const QString& path) {
    const Result<Progress> theirs = read_progress(path);
    if (!session_.documents()->complain(theirs.errors())) return;
    const Progress own = session_.gallery()->progress_made();
    const bool replaces_code = std::ranges::any_of(theirs->tickets.keys(), [&](const QString& id) {
        const QStringList code = theirs->tickets[id].code;
        return !code.isEmpty() && !own.tickets[id].code.isEmpty() && own.tickets[id].code != code;
    });
    const QString aside = path + QStringLiteral(".replaced.json");
    if (replaces_code && !session_.documents()->complain(write_progress(aside, own))) return;
    session_.gallery()->merge(*theirs);
    if (isOpen() && record().code.size() == original_code_.size()) session_.drafts().restore(record().code);
    emit session_.notice(
        replaces_code
            ? tr("Progress imported. The code that it replaced is in %1").arg(QFileInfo{aside}.fileName())
            : tr("Progress imported"));
    emit changed();
}

}  // namespace replab
