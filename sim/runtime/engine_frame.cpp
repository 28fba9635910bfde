#include <fmt/format.h>

#include "sim/replication/server_driver.h"
#include "sim/runtime/arithmetic.h"
#include "sim/runtime/engine.h"

namespace replab::code {

namespace {

// For an actor that listens for overlaps and has no sphere or box.
constexpr double usual_reach = 100;
constexpr std::size_t longest_print = 1000;

}  // namespace

void Engine::play_frame() {
    if (!state.has_begun_play) return;
    state.listening.for_each([&](Handle actor) { test_overlaps(actor); });
    tick_actors();
    run_timers();
    state.mortal.for_each([&](Handle actor) {
        if (heap[actor].dies_at <= tick_->now) destroy(actor);
    });
    feed_movement();
    if (is_client()) return;
    state.following.for_each([&](Handle actor) { share_place(actor); });
    run.call(*program.each_frame.update_server_time, state.game_state, {});
}

// One that began in this frame first ticks in the next.
void Engine::tick_actors() {
    state.ticking.for_each([&](Handle handle) {
        Object& object = heap[handle];
        const Cell* const settings = &object.fields[object.part == 0 ? can_tick_slot : 0];
        const double elapsed = seconds(tick_->now - object.last_tick);
        if (!object.is_alive || elapsed <= 0 || elapsed < settings[2].real()) return;
        object.last_tick = tick_->now;
        if ((settings[0].whole == 0 && !object.record->is_blueprint) || settings[1].whole == 0) return;
        Cell delta = Cell::of(static_cast<float>(elapsed));
        run.call(*(object.part == 0 ? program.each_frame.tick : program.each_frame.tick_component), handle,
                 {&delta, 1});
    });
}

void Engine::set_timer(Cell& handle, CodeState::Timer timer) {
    run.spend(size_of(state.timers) / 16);
    std::erase_if(state.timers, [&](const CodeState::Timer& each) { return each.id == handle.whole; });
    handle = {};
    if (timer.period <= 0s || timer.object == 0 || !heap[timer.object].is_alive) return;
    if (size_of(state.timers) == max_timers)
        throw Runaway{fmt::format("has over {} timers waiting", count_text(max_timers))};
    handle.whole = timer.id = ++state.last_timer;
    state.timers.push_back(timer);
}

// In the order in which they come due. One that loops faster than the frames runs several times.
void Engine::run_timers() {
    while (!state.timers.empty()) {
        const auto next = std::ranges::min_element(state.timers, {}, &CodeState::Timer::due);
        if (next->due > tick_->now) return;
        const CodeState::Timer timer = *next;
        next->due += timer.period;
        if (!timer.loops) state.timers.erase(next);
        run.spend(size_of(state.timers) / 16);
        run.call(*timer.function, timer.object);
    }
}

// With players' pawns, where this machine has them.
void Engine::test_overlaps(Handle actor) {
    Vec2 half_size;
    double radius = usual_reach;
    Handle shape = 0;
    for (const Handle part : heap[actor].parts) {
        const bool is_sphere = heap[part].record->is_a("USphereComponent");
        if (!is_sphere && !heap[part].record->is_a("UBoxComponent")) continue;
        shape = part;
        radius = is_sphere ? field(part, "SphereRadius")->real() : 0;
        half_size = is_sphere ? Vec2{} : vector_at(field(part, "BoxExtent")).flat();
    }
    const Vec2 centre = location_of(actor).flat();
    const bool collides = field(actor, "bActorEnableCollision")->whole != 0;
    for (ActorId id = 0; id < std::min(max_players, size_of(state.by_actor)) && heap[actor].is_alive; ++id) {
        const Handle pawn = state.by_actor[id];
        bool touches = false;
        if (pawn != 0 && pawn != actor && collides && heap[pawn].has_begun_play &&
            machine_->knows_where(id)) {
            const Vec2 offset = location_of(pawn).flat() - centre;
            touches = length({std::max(0.0, std::abs(offset.x) - half_size.x),
                              std::max(0.0, std::abs(offset.y) - half_size.y)}) <= radius + pawn_radius;
        }
        if (touches == heap[actor].overlapping.contains(id)) continue;
        heap[actor].overlapping.set(id, touches);
        if (pawn == 0) continue;
        const std::string_view name = touches ? "NotifyActorBeginOverlap" : "NotifyActorEndOverlap";
        if (shape != 0) call_back(shape, touches ? "BeginComponentOverlap" : "EndComponentOverlap", {{pawn}});
        if (heap[actor].is_alive) call_back(actor, name, {{pawn}});
        if (!is_pawn(heap[actor].actor) || heap[actor].actor == no_actor) call_back(pawn, name, {{actor}});
    }
}

void Engine::feed_movement() {
    const Program::EachFrame& known = program.each_frame;
    const ActorId end = std::min(is_client() ? state.client + 1 : max_players, size_of(state.by_actor));
    const auto next_pawn = [&](ActorId from) {
        const auto ids = state.by_actor.begin();
        return static_cast<ActorId>(
            std::find_if(ids + std::min(from, end), ids + end, [](Handle pawn) { return pawn != 0; }) - ids);
    };
    for (ActorId id = next_pawn(std::max(0, state.client)); id < end; id = next_pawn(id + 1)) {
        const Handle movement = heap.as(cell(state.by_actor[id], known.movement_slot), *known.movement);
        if (movement != 0)
            machine_->set_walk_speed(
                id, std::min(10'000.0, std::max(0.0, cell(movement, known.walk_speed_slot).real())));
    }
}

void Engine::run_snippet(const Snippet& snippet, ClientId player, ActorId subject) {
    subject_ = subject;
    if (player == nobody) player = state.client;
    const auto own = [&](ClientId client, Framework role) -> Cell {
        const std::span<const ActorId> ids = tick_->actors.ids_of(scenario.class_of(role));
        return {client != nobody && client < size_of(ids) ? object_of(ids[client]) : 0};
    };
    const bool is_for_each = player == nobody && snippet.names_a_player;
    for (ClientId client = is_for_each ? 0 : player; client < (is_for_each ? max_players : player + 1);
         ++client) {
        std::array pointers{own(client, Framework::pawn), own(client, Framework::controller),
                            own(client, Framework::player_state), Cell{state.game_state}};
        if (!is_for_each || pointers[0].whole != 0) run.call(*snippet.function, 0, pointers);
    }
}

// A listener may bind or unbind as it runs, so it goes by the list as it was.
void Engine::broadcast(Cell bindings, std::span<Cell> arguments) {
    const std::span<const Cell> held = heap.elements(bindings);
    const std::vector<Cell> pairs{held.begin(), held.end()};
    for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
        if (pairs[at + 1].whole < 0 || pairs[at + 1].whole >= size_of(program.functions)) continue;
        const Function& function = program.functions[pairs[at + 1].whole];
        std::size_t taken = 0;
        for (const Variable& parameter : function.parameters) taken += parameter.type->cells;
        const Handle listener = function.self == Function::Self::object && taken == arguments.size()
                                    ? heap.as(pairs[at], *function.owner)
                                    : 0;
        if (listener == 0 || !heap[listener].is_alive) continue;
        function.remote != Remote::no ? call_remote(listener, function, arguments)
                                      : void(run.call(function, listener, arguments));
    }
}

// A listen server's own are its host's.
Counters& Engine::counters() {
    return tick_->trace.counters(!is_client() && scenario.engine.listen_server ? host_player : state.client);
}

void Engine::play_effect(int effect, Handle on) {
    if (!has_world()) return;
    ++counters().effects[effect];
    // One that a rule plays is on no actor: it is the lesson's own count of something.
    if (program.is_in_a_rule(run.writer.site) || !tick_->trace.draws_at(tick_->now)) return;
    const Handle actor = on != 0 ? heap.as({heap[on].outer}, actor_class_) : 0;
    machine_->show_effect(*tick_, actor != 0 && heap[actor].is_alive ? heap[actor].actor : no_actor, effect,
                          actor != 0 ? location_of(actor).flat() : Vec2{});
}

void Engine::print(std::string text) {
    run.spend(50);
    std::size_t cut = std::min(text.size(), longest_print);
    while (cut < text.size() && cut > 0 && static_cast<unsigned char>(text[cut]) / 64 == 2) --cut;
    if (cut < text.size()) text = text.substr(0, cut) + "…";
    if (has_world()) tick_->trace.note_print({tick_->now, state.client, std::move(text)});
}

void Engine::warn(const std::string& text) {
    if (tick_ == nullptr) return;
    tick_->trace.log.write_seldom(tick_->now, Topic::code, state.client, [&] {
        return run.writer.site >= 0 ? program.line_text(run.writer.site) + ": " + text : text;
    });
}

void Engine::fail_ensure(std::string text) {
    if (!has_world()) return;
    ++counters().ensures;
    warn("Ensure condition failed: " + text);
    Incident failure{.kind = Incident::Kind::failed_ensure,
                     .time = tick_->now,
                     .client = state.client,
                     .subject = std::max(0, run.writer.site),
                     .began = tick_->now};
    if (!tick_->trace.is_due(failure)) return;
    failure.fault = std::make_shared<const Fault>(Fault{tick_->now, std::move(text), {run.writer.site}});
    tick_->note(std::move(failure));
}

// Keyed by machine, frame and call, so each machine has numbers of its own.
double Engine::draw_random() {
    const Time now = tick_ != nullptr ? tick_->now : Time{};
    state.draws = std::exchange(state.drawn_at, now) == now ? state.draws + 1 : 0;
    return draw(tick_ != nullptr ? scenario.seed : 0, Purpose::code, state.client, now, state.draws);
}

}  // namespace replab::code
