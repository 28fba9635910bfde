#include "app/gui/stage/scene/notes.h"

#include <algorithm>
#include <set>

#include "app/gui/stage/scene/cull_rings.h"
#include "app/look/glyphs.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr Time silence_worth_a_note = 300ms;
constexpr Time note_lasts = 1200ms;
constexpr double snap_worth_a_note = 15;
constexpr int longest_value = 21;

// Of a long value, the part where it begins to differ from the other.
QString telling_part(const QString& value, const QString& other) {
    if (std::max(value.size(), other.size()) <= longest_value) return value;
    const qsizetype same = std::ranges::mismatch(value, other).in1 - value.begin();
    const qsizetype from = std::max<qsizetype>(0, same - longest_value * 2 / 3);
    return (from > 0 ? "…" : "") + value.mid(from, longest_value) +
           (from + longest_value < value.size() ? "…" : "");
}

// For a value that is on and for one that is off, where the look has words for them.
std::optional<std::pair<QString, QString>> words_of(const ActorLook& look) {
    if (look.full) return std::nullopt;
    if (look.kind == Look::chest || look.kind == Look::door || look.kind == Look::gate)
        return std::pair{QObject::tr("open"), QObject::tr("shut")};
    return look.kind == Look::lamp ? std::optional{std::pair{QObject::tr("lit"), QObject::tr("dark")}}
                                   : std::nullopt;
}

class NoteWriter {
public:
    NoteWriter(const Canvas& canvas, const HudLayout& hud, std::span<const Incident> incidents)
        : canvas_(canvas),
          machine_(canvas.machine),
          scenario_(canvas.scenario()),
          hud_(hud),
          incidents_(incidents) {}

    std::vector<Note> write(bool tells_of_values) {
        note_widgets();
        note_connection();
        for (const ActorView& actor : machine_.actors) {
            if (tells_of_values) note_values(actor);
        }
        note_snap();
        note_forgery();
        note_verdict();
        note_recent_incidents();
        for (const ActorView& actor : machine_.actors) tag_actor(actor);
        tag_rockets();
        tag_what_ran();
        note_code();
        tag_cull_rings();
        return std::move(notes_);
    }

private:
    [[nodiscard]] const Incident* recorded(Incident::Kind kind, std::optional<int> subject = {}) const;
    [[nodiscard]] QRectF room_of(ActorId actor) const;
    void tag(const QString& text, const QRectF& subject, const QColor& color);
    void note_widgets();
    void note_connection();
    void note_values(const ActorView& actor);
    void note_snap();
    void note_forgery();
    void note_verdict();
    void note_recent_incidents();
    void tag_actor(const ActorView& actor);
    void tag_rockets();
    void tag_what_ran();
    void note_code();
    void tag_cull_rings();

    const Canvas& canvas_;
    const MachineView& machine_;
    const Scenario& scenario_;
    const HudLayout& hud_;
    std::span<const Incident> incidents_;
    std::vector<Note> notes_;
};

// The latest by now. The server's view borrows that of the client in focus.
const Incident* NoteWriter::recorded(Incident::Kind kind, std::optional<int> subject) const {
    const auto past = incidents_.first(
        std::ranges::upper_bound(incidents_, machine_.time, {}, &Incident::time) - incidents_.begin());
    const ClientId client = machine_.is_server() ? canvas_.frame.followed : machine_.client;
    const auto found = std::find_if(past.rbegin(), past.rend(), [&](const Incident& each) {
        return each.kind == kind && each.client == client && each.subject == subject.value_or(each.subject);
    });
    return found == past.rend() ? nullptr : &*found;
}

// Null if it is not in the picture.
QRectF NoteWriter::room_of(ActorId actor) const {
    const std::optional<QPointF> centre = canvas_.place_of(actor);
    if (!centre || !canvas_.sees(*centre, 0)) return {};
    if (is_pawn(actor)) return square_round(*centre, 2 * canvas_.pawn_size());
    const double size = canvas_.prop_size();
    const bool throws_sparks = std::ranges::any_of(scenario_.rpcs, [&](const RpcDecl& rpc) {
        return rpc.actor == canvas_.frame.actors.class_of(actor) &&
               (rpc.effect == EffectLook::spark || rpc.effect == EffectLook::sparks);
    });
    // Its number is under it, and sparks fly above it.
    return square_round(*centre, 1.25 * size).adjusted(0, throws_sparks ? -2.3 * size : 0, 0, 0.4 * size);
}

void NoteWriter::tag(const QString& text, const QRectF& subject, const QColor& color) {
    if (!subject.isNull())
        notes_.push_back({.title = text, .subject = subject, .is_failure = false, .color = color});
}

void NoteWriter::note_widgets() {
    const auto compare = [&](const QString& words, double shown, double value, const QRectF& bar,
                             const Incident* incident) {
        if (std::ceil(shown) == std::ceil(value) || bar.isNull()) return;
        notes_.push_back({.title = words.arg(std::ceil(shown)).arg(std::ceil(value)),
                          .subject = bar,
                          .incident = incident});
    };
    compare(QObject::tr("The bar says %1. The value is %2."), machine_.widgets.health_bar, machine_.health,
            hud_.health, recorded(Incident::Kind::stale_widget, builtin::health));
    // Stamina may run ahead of the server, but must never show more than there is.
    const Incident* const rollback = recorded(Incident::Kind::rollback);
    compare(QObject::tr("The bar says %1. Only %2 is left."), machine_.widgets.stamina_bar,
            std::min(machine_.stamina, machine_.true_stamina), hud_.stamina,
            rollback != nullptr ? rollback : recorded(Incident::Kind::stale_widget, builtin::stamina));
}

void NoteWriter::note_connection() {
    const ConnectionView& connection = machine_.connection;
    if (machine_.is_away) tag(QObject::tr("Out of range"), room_of(machine_.client), paint::steel);
    if (connection.silence >= silence_worth_a_note) {
        notes_.push_back({QObject::tr("No packet for %1 s").arg(seconds(connection.silence), 0, 'f', 1)});
    } else if (connection.calls_waiting > 0) {
        notes_.push_back({connection.calls_waiting == 1
                              ? QObject::tr("1 call waits")
                              : QObject::tr("%1 calls wait").arg(connection.calls_waiting),
                          QObject::tr("behind a lost packet")});
    }
}

void NoteWriter::note_values(const ActorView& actor) {
    const bool is_a_pawn = is_pawn(actor.actor);
    if (is_a_pawn ? actor.actor != canvas_.player() : !canvas_.is_in_scene(actor)) return;
    for (const PropertyView& property : actor.properties) {
        if (property.standing != PropertyView::Standing::wrong) continue;

        // Of a crowd, one speaks for all.
        const Incident* const desync = recorded(Incident::Kind::desync, property.property);
        if (!is_a_pawn && canvas_.is_one_of_a_crowd(actor) &&
            (desync == nullptr || desync->actor != actor.actor))
            continue;
        const PropertyDecl& declaration = scenario_.properties[property.property];
        const bool is_looked_at =
            !is_a_pawn && shown_state(scenario_, actor) == &property && !room_of(actor.actor).isNull();
        const bool looks_different = declaration.type != ValueType::datum &&
                                     (property.value.number != 0) != (property.other.number != 0);
        const auto words =
            is_looked_at && looks_different ? words_of(scenario_.actors[actor.type].look) : std::nullopt;
        const auto text_of = [&](const Value& value, const SharedPayload& payload) {
            if (!words) return qt_text(replab::text_of(declaration, value, payload));
            return value.number != 0 ? words->first : words->second;
        };
        const QString here = text_of(property.value, property.payload);
        const QString there = text_of(property.other, property.other_payload);
        const auto counter = hud_.values.find(property.property);
        notes_.push_back(
            {.title = (words ? QObject::tr("%1 is %2 here") : QObject::tr("%1: %2 here"))
                          .arg(qt_text(words ? canvas_.frame.name_of(actor.actor) : declaration.name),
                               telling_part(here, there)),
             .detail = (machine_.is_server() ? QObject::tr("and %1 on clients.")
                                             : QObject::tr("and %1 on the server."))
                           .arg(telling_part(there, here)),
             .subject = is_looked_at || counter == hud_.values.end() ? room_of(actor.actor) : counter->second,
             .incident = desync});
    }
}

// Only one snap in a second is recorded. The note names that one, since Why will explain it.
void NoteWriter::note_snap() {
    const Incident* const incident = recorded(Incident::Kind::correction);
    const auto size = [](const Effect* snap) { return snap != nullptr ? distance(snap->at, snap->to) : 0; };
    const Effect* largest = nullptr;
    const Effect* explained = nullptr;
    for (const Effect& effect : machine_.effects) {
        if (effect.kind != Effect::Kind::correction || canvas_.age(effect.time, note_lasts) >= 1) continue;
        if (size(&effect) >= size(largest)) largest = &effect;
        if (incident != nullptr && incident->time == effect.time && incident->actor == effect.actor &&
            incident->amount == size(&effect))
            explained = &effect;
    }
    if (size(largest) < snap_worth_a_note) return;
    const Effect* const snap = explained != nullptr ? explained : largest;
    notes_.push_back(
        {.title = QObject::tr("Snapped %1 cm").arg(qRound(size(snap))),
         .detail = size(largest) - size(snap) >= snap_worth_a_note
                       ? QObject::tr("(another was %1 cm)").arg(qRound(size(largest)))
                       : QString{},
         .subject = room_of(snap->actor).united(square_round(canvas_.screen(snap->at), canvas_.pawn_size())),
         .incident = explained != nullptr ? incident : nullptr});
}

void NoteWriter::note_forgery() {
    const Effect* forgery = nullptr;
    for (const Effect& effect : machine_.effects) {
        if ((effect.kind == Effect::Kind::forgery || effect.kind == Effect::Kind::ignored_shot) &&
            canvas_.age(effect.time, 600ms) < 1)
            forgery = &effect;
    }
    if (forgery == nullptr) return;
    const QRectF muzzle = square_round(canvas_.screen(forgery->to), 1.5 * canvas_.pawn_size());
    const double apart = distance(forgery->at, forgery->to);
    if (forgery->kind == Effect::Kind::ignored_shot)
        return tag(QObject::tr("Shot ignored"), muzzle, paint::steel);
    notes_.push_back({.title = QObject::tr("Player %1's forged shot").arg(client_number(forgery->actor)),
                      .detail = apart >= 100
                                    ? QObject::tr("fired %1 m from its pawn").arg(qRound(apart / 100))
                                    : QObject::tr("from a gun that it does not own"),
                      .subject = muzzle});
}

void NoteWriter::note_verdict() {
    const Effect* const shot = latest_verdict(canvas_.frame, machine_.time);
    if (shot == nullptr || machine_.pawns.size() > 4) return;
    const auto verdict = static_cast<ShotVerdict>(shot->subject);
    const bool is_the_shooter = machine_.client == shot->actor;
    const int lag = qRound(1000 * shot->value);
    const QRectF target = shot->other == no_actor ? QRectF{} : room_of(shot->other);
    const auto note = [&](const QString& title, const QString& detail, const QRectF& subject) {
        notes_.push_back({title, detail, subject});
    };
    if (verdict == ShotVerdict::robbed && is_the_shooter)
        note(QObject::tr("On target here"), QObject::tr("and a miss on the server."), target);
    if (verdict == ShotVerdict::robbed && machine_.is_server())
        tag(QObject::tr("Already past the shot"), target, paint::steel);
    if (verdict == ShotVerdict::hit_behind_cover && machine_.client == shot->other)
        note(QObject::tr("Hit behind cover"), QObject::tr("The shooter's screen had you in the open."),
             target);
    if (verdict <= ShotVerdict::hit_behind_cover && machine_.is_server() && lag > 0 &&
        canvas_.sees(canvas_.screen(shot->at), 0))
        tag(QObject::tr("%1 ms ago").arg(lag), square_round(canvas_.screen(shot->at), canvas_.pawn_size()),
            Colors::dark().accent);
    if (verdict >= ShotVerdict::too_old && (is_the_shooter || machine_.is_server()))
        note(QObject::tr("Shot refused"),
             verdict == ShotVerdict::too_old ? QObject::tr("%1 ms is too far back.").arg(lag)
                                             : QObject::tr("The server's cooldown is not over."),
             room_of(shot->actor));
}

void NoteWriter::note_recent_incidents() {
    if (machine_.is_server()) return;
    const auto lately = [&](Incident::Kind kind) {
        const Incident* const incident = recorded(kind);
        return incident != nullptr && canvas_.age(incident->time, note_lasts) < 1 ? incident : nullptr;
    };
    if (const Incident* const twice = lately(Incident::Kind::duplicate_rocket))
        notes_.push_back({.title = QObject::tr("One shot, two rockets"),
                          .subject = room_of(machine_.client),
                          .incident = twice});
    if (const Incident* const starved = lately(Incident::Kind::starved_actor);
        starved != nullptr && starved->identity.type != builtin::rocket && !room_of(starved->actor).isNull())
        notes_.push_back({.title = QObject::tr("%1 waited %2 s for its turn")
                                       .arg(is_pawn(starved->actor)
                                                ? QObject::tr("Player %1").arg(client_number(starved->actor))
                                                : qt_text(starved->actor_name()))
                                       .arg(seconds(starved->time - starved->began), 0, 'f', 1),
                          .subject = room_of(starved->actor),
                          .incident = starved});
    // A steady trickle of misses has its crosses, and needs no words.
    const std::vector<const MissView*> misses = featured_misses(canvas_);
    if (misses.empty() || machine_.pawns.size() > 4) return;
    const Miss& miss = misses.front()->miss;
    notes_.push_back({.title = QObject::tr("%1 never ran").arg(qt_text(scenario_.rpcs[miss.call.rpc].name)),
                      .detail = qt_text(name_of(miss.incident.fate).label) + u'.',
                      .subject = room_of(miss.call.actor),
                      .incident = &miss.incident});
}

void NoteWriter::tag_actor(const ActorView& actor) {
    if (!canvas_.is_in_scene(actor) || canvas_.is_one_of_a_crowd(actor)) return;
    const ActorDecl& declaration = scenario_.actors[actor.type];
    const bool has_its_own = std::ranges::any_of(
        machine_.actors, [&](const ActorView& other) { return other.is_local && other.type == actor.type; });
    if (!actor.present && !has_its_own)
        tag(QObject::tr("%1 is not on this client").arg(qt_text(canvas_.frame.name_of(actor.actor))),
            room_of(actor.actor), paint::steel);
    if (actor.is_local) tag(QObject::tr("Only on this client"), room_of(actor.actor), Colors::dark().accent);
    if (machine_.is_server() &&
        (declaration.parts ? actor.is_dormant : declaration.dormancy != Dormancy::awake))
        tag(QObject::tr("Dormant"), room_of(actor.actor), paint::steel);
}

// What the lesson's code has just shown, and an ensure of its own that has failed.
void NoteWriter::note_code() {
    std::set<std::pair<ActorId, int>> named;
    for (auto effect = machine_.effects.rbegin(); effect != machine_.effects.rend() && named.size() < 6;
         ++effect) {
        if (canvas_.age(effect->time, note_lasts) >= 1) break;
        const QPointF place = canvas_.screen(effect->at);
        if (effect->kind == Effect::Kind::code && canvas_.sees(place, 0) &&
            named.emplace(effect->actor, effect->subject).second)
            tag(qt_text(scenario_.program->effects[effect->subject]),
                square_round(place, 1.25 * canvas_.prop_size()), paint::gold);
    }
    for (const Incident& incident : incidents_) {
        if (incident.kind == Incident::Kind::failed_ensure && incident.client == machine_.client &&
            incident.time <= machine_.time && canvas_.age(incident.time, 3 * note_lasts) < 1)
            return notes_.push_back({.title = QObject::tr("An ensure failed"), .incident = &incident});
    }
}

void NoteWriter::tag_rockets() {
    using Kind = ProjectileView::Kind;
    if (machine_.pawns.size() > 4 || scenario_.game.fire_rate > 2) return;
    for (const ProjectileView& rocket : machine_.projectiles) {
        const QRectF room = square_round(canvas_.screen(rocket.position), canvas_.pawn_size());
        if (!canvas_.sees(room.center(), 0)) continue;
        if (rocket.kind == Kind::replicated) tag(QObject::tr("Replicated"), room, Colors::dark().good);
        if (rocket.kind == Kind::predicted || rocket.kind == Kind::stray)
            tag(QObject::tr("Only on this client"), room, Colors::dark().accent);
    }
}

// Each declared call, cue and OnRep that has just run here, by name.
void NoteWriter::tag_what_ran() {
    std::set<std::tuple<ActorId, Effect::Kind, int>> named;
    for (auto effect = machine_.effects.rbegin(); effect != machine_.effects.rend() && named.size() < 8;
         ++effect) {
        if (canvas_.age(effect->time, note_lasts) >= 1) break;
        const bool is_declared =
            effect->kind == Effect::Kind::call || effect->kind == Effect::Kind::named_cue ||
            effect->kind == Effect::Kind::property || effect->kind == Effect::Kind::trigger;
        if (!is_declared || effect->actor == no_actor) continue;
        const bool is_in_a_crowd =
            (is_pawn(effect->actor) ? size_of(machine_.pawns)
                                    : canvas_.frame.declaration_of(effect->actor).count) > 4;
        if (is_in_a_crowd || !named.emplace(effect->actor, effect->kind, effect->subject).second) continue;
        const QRectF room = room_of(effect->actor);
        const Colors& colors = Colors::dark();
        if (effect->kind == Effect::Kind::trigger && canvas_.age(effect->time, 250ms) < 1)
            tag(QObject::tr("Click"), room, paint::white);
        if (effect->kind == Effect::Kind::call) {
            const RpcDecl& rpc = scenario_.rpcs[effect->subject];
            tag(qt_text(rpc.name), room, rpc.reliable ? colors.reliable : colors.unreliable);
        }
        if (effect->kind == Effect::Kind::named_cue) {
            const CueDecl& cue = scenario_.cues[effect->subject];
            tag(qt_text(cue.name + (cue.duration > 0s ? ": OnActive" : "")), room, colors.cue);
        }
        if (effect->kind != Effect::Kind::property) continue;
        const PropertyDecl& property = scenario_.properties[effect->subject];
        const bool is_cue = std::ranges::any_of(scenario_.cues, [&](const CueDecl& cue) {
            return cue.duration > 0s && cue.state == effect->subject;
        });
        if (machine_.is_server() && !property.blueprint) continue;  // it was only written
        tag(qt_text(is_cue ? property.name + (effect->value != 0 ? ": WhileActive" : ": OnRemove")
                           : property.on_rep_name()),
            room, colors.good);
    }
}

void NoteWriter::tag_cull_rings() {
    std::set<QString> named;
    for (const CullRing& ring : cull_rings(canvas_)) {
        const std::optional<QPointF> point = ring.label_point(canvas_);
        if (point && named.insert(ring.label()).second)
            tag(ring.label(), square_round(*point, 1), Colors::dark().accent);
    }
}

}  // namespace

std::vector<Note> notes_on(const Canvas& canvas, const HudLayout& hud, std::span<const Incident> incidents,
                           bool tells_of_values) {
    return NoteWriter{canvas, hud, incidents}.write(tells_of_values);
}

}  // namespace replab
