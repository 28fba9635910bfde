#include "app/gui/hunt/moves_board.h"

#include "app/look/qt_text.h"
#include "sim/scenario/quantity.h"

namespace replab {

namespace {

using MoveKind = NetworkMove::Kind;

constexpr Time one_packet = 20ms;

Time usual_length_of(MoveKind kind) {
    if (kind == MoveKind::out_of_range) return long_absence;
    if (kind == MoveKind::outage) return longest_trouble;
    return kind == MoveKind::spike || kind == MoveKind::hitch ? brief_trouble : 0ms;
}

}  // namespace

QString name_of_move(NetworkMove::Kind kind) {
    return QStringList{QObject::tr("Drop"),   QObject::tr("Hold"),      QObject::tr("Cut off"),
                       QObject::tr("Freeze"), QObject::tr("Join late"), QObject::tr("Out of range"),
                       QObject::tr("Host")}
        .at(static_cast<int>(kind));
}

MovesBoard::MovesBoard()
    : job_(0ms, [this](const MoveOutcome& outcome) {
          outcome_ = outcome;
          emit judged();
      }) {}

void MovesBoard::open(const Lesson& ticket) {
    moves_.clear();
    earlier_.clear();
    outcome_ = {};
    take_edited(ticket);
    kinds_.clear();
    for (std::size_t kind = 0; kind < move_names.size(); ++kind) {
        if (plan_.kinds[kind] || plan_.kinds.none()) kinds_.push_back(static_cast<MoveKind>(kind));
    }
    tool_ = 0;
    emit toolChanged();
    emit moved();
}

void MovesBoard::take_edited(const Lesson& ticket) {
    plan_ = hunt_for(ticket, ticket.scenario);
    judge();
}

void MovesBoard::judge() {
    job_.start([plan = plan_, moves = moves_](const auto& cancelled) {
        return MovePlayer{plan.scenario, plan.standard, cancelled}.play(moves, 0s);
    });
}

void MovesBoard::set_moves(NetworkMoves moves) {
    std::ranges::stable_sort(moves, {}, &NetworkMove::time);
    if (moves != moves_) earlier_.push_back(std::exchange(moves_, std::move(moves)));
    judge();
    emit moved();
}

void MovesBoard::make(NetworkMove move) {
    if (std::ranges::count(kinds_, move.kind) == 0)
        return emit refused(tr("This ticket does not allow that move."));
    if (move.kind == MoveKind::host) move = {MoveKind::host, host_player};
    if (move.client == nobody && move.kind != MoveKind::hitch)
        return emit refused(tr("Only Freeze works on the server. Use a player's lane."));
    if (move.time >= last_moment())
        return emit refused(tr("Moves must be over by %1, so that correct code has time to catch up.")
                                .arg(qt_text(moment_text(last_moment()))));
    if (move.kind == MoveKind::late_join && move.time > latest_join_of(plan_.scenario, move.client))
        return emit refused(tr("Player %1 has a part to play in this story, and cannot join that late.")
                                .arg(client_number(move.client)));
    const Time longest = move.kind == MoveKind::out_of_range ? never
                         : usual_length_of(move.kind) == 0s  ? 0s
                                                             : longest_trouble;
    move.length = std::min(
        {move.length > 0s ? move.length : usual_length_of(move.kind), longest, last_moment() - move.time});
    NetworkMoves moves = moves_;
    const auto is_overruled = [&](const NetworkMove& other) {
        return other == move ||
               (other.client == move.client && move.changes_the_start() && other.changes_the_start());
    };
    std::erase_if(moves, is_overruled);
    const ClientId client = move.client;
    moves.push_back(std::move(move));
    if (keeps_a_player_away(plan_.scenario, moves))
        return emit refused(tr("Player %1 has a part to play in this story, and must have joined by then.")
                                .arg(client_number(client)));
    set_moves(std::move(moves));
}

void MovesBoard::hold(ClientId client, Time sent) {
    make({MoveKind::spike, client, sent, one_packet});
}

void MovesBoard::remove(int move) {
    NetworkMoves moves = moves_;
    moves.erase(moves.begin() + move);
    set_moves(std::move(moves));
}

void MovesBoard::undo() {
    if (earlier_.empty()) return;
    moves_ = std::move(earlier_.back());
    earlier_.pop_back();
    judge();
    emit moved();
}

QStringList MovesBoard::tools() const {
    QStringList names;
    for (const MoveKind each : kinds_) names.append(name_of_move(each));
    return names;
}

QString MovesBoard::hint() const {
    return QStringList{tr("Click a packet, here or on the wire, to lose it."),
                       tr("Click a packet to hold it, and those behind it, for 400 ms. Drag along a lane for "
                          "a longer lag spike."),
                       tr("Click or drag along a lane to lose every packet, for up to 2 s."),
                       tr("Click or drag along a lane to stop that machine."),
                       tr("Click a lane at the moment when that player is to join."),
                       tr("Click or drag along a lane, or drag a pawn out of its view. After 5 s a player "
                          "loses spawned actors."),
                       tr("Click a lane to make player 1 the host of a listen server.")}
               .at(static_cast<int>(kind())) +
           tr(" Click a move to take it back.");
}

}  // namespace replab
