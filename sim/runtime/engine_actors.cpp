#include <fmt/format.h>

#include "sim/replication/client_driver.h"
#include "sim/replication/server_driver.h"
#include "sim/runtime/arithmetic.h"
#include "sim/runtime/engine.h"

namespace replab::code {

namespace {

// An owner or a parent may lead back to the actor itself.
constexpr int longest_chain = 16;
constexpr int actor_record = 1;  // after UObject

}  // namespace

Engine::Engine(const Scenario& in_force, CodeState& memory, const Tick* tick, MachineAccess* machine)
    : scenario(in_force),
      program(*in_force.program),
      state(memory),
      heap(memory.heap),
      run(program, memory, *this, tick != nullptr ? tick->now : Time{}),
      tick_(tick),
      machine_(machine),
      actor_class_(program.records[actor_record]) {}

void Engine::start() {
    state.globals.resize(program.global_cells + 1);
    state.last_ran.assign(program.sites.size(), long_ago);
    state.populations.resize(scenario.actors.size());
    state.world = heap.add_object(*program.record("UWorld"));
    state.engine = heap.add_object(*program.record("UEngine"));
    ++constructing_;
    run.call(*program.set_globals, 0);
    --constructing_;
}

const Tick& Engine::tick() const {
    if (!has_world()) run.crash("a constructor runs before there is a world, so it cannot do this");
    return *tick_;
}

Cell* Engine::field(Handle object, std::string_view name) {
    const Record* record = heap[object].record;
    while (!record->is_engines) record = record->base;
    return &cell(object, record->fields[record->field_index(name)].slot);
}

Cell Engine::call_back(Handle object, std::string_view name, std::vector<Cell> arguments) {
    const Record* record = heap[object].record;
    while (!record->is_engines) record = record->base;
    const Function* const function = record->method(name);
    return function != nullptr ? run.call(*function, object, arguments) : Cell{};
}

std::string Engine::name_of(Handle object) const {
    if (object == 0) return "None";
    const Object& own = heap[object];
    const Object& actor = heap[own.outer];
    if (actor.type < 0) return own.record->name;
    const CodeParts& parts = *scenario.actors[actor.type].parts;
    if (own.part > 0) return own.part < size_of(parts) ? parts[own.part].name : own.record->name;
    return actor.actor != no_actor
               ? tick_->name_of(actor.actor)
               : fmt::format("{}_Local{}", scenario.actors[actor.type].name, actor.number);
}

Handle Engine::object_of(ActorId actor) const {
    return actor >= 0 && actor < size_of(state.by_actor) ? state.by_actor[actor] : 0;
}

Handle Engine::part_of(ActorId actor, int part) const {
    const Handle outer = object_of(actor);
    if (outer == 0 || part >= size_of(heap[outer].parts)) return 0;
    const Handle handle = heap[outer].parts[part];
    const CodeParts& parts = *scenario.actors[heap[outer].type].parts;
    return part < size_of(parts) && heap[handle].record == parts[part].record ? handle : 0;
}

// Of a population, the one that the rule is about.
Handle Engine::lesson_actor(int index) const {
    const ClassId type = builtin::class_count + index;
    const bool is_subject = subject_ != no_actor && tick_->actors.class_of(subject_) == type;
    return part_of(is_subject ? subject_ : tick_->actors.first_of(type),
                   scenario.actors[type].parts->back().stands_alone ? 1 : 0);
}

// Making

Handle Engine::construct(const Record& record) {
    const Handle handle = heap.add_object(record);
    heap[handle].parts = {handle};
    ++constructing_;
    if (record.constructor != nullptr) run.call(*record.constructor, handle);
    --constructing_;
    return handle;
}

Handle Engine::add_component(Handle actor, const Record& record, const std::string& name) {
    if (!record.is_a("UActorComponent") || !heap[actor].record->is_a(actor_class_)) return 0;
    if (heap[actor].type >= 0) run.crash("CreateDefaultSubobject can be called only in a constructor");
    if (size_of(heap[actor].parts) > max_components)
        throw Runaway{fmt::format("gave one actor over {} components", max_components)};
    const Handle handle = heap.add_object(record);
    heap[handle].outer = actor;
    heap[handle].part = size_of(heap[actor].parts);
    heap[actor].parts.push_back(handle);
    ++constructing_;
    if (record.constructor != nullptr) run.call(*record.constructor, handle);
    --constructing_;
    *field(handle, "ComponentName") = heap.add_string(name);
    return handle;
}

// The scenario's settings win over what its constructor says.
Handle Engine::create(ClassId type, ActorId actor, std::uint8_t generation) {
    const ActorDecl& declaration = scenario.actors[type];
    const Handle handle = construct(*declaration.parts->front().record);
    if (const CodePart& last = declaration.parts->back(); last.stands_alone)
        add_component(handle, *last.record, last.name);
    Object& object = heap[handle];
    object.type = type;
    object.actor = actor;
    object.generation = generation;
    take_settings(handle, ActorProfile::of(declaration), std::nullopt);
    if (declaration.roams) cell(handle, replicate_movement_field) = {1};
    state.actors.insert(handle);
    if (actor != no_actor) grown_to(state.by_actor, actor) = handle;
    if (type == scenario.class_of(Framework::game_state) && actor != no_actor) state.game_state = handle;
    watch(handle);
    return handle;
}

// Only those that have changed, so that what the code has set since stays.
void Engine::take_settings(Handle actor, const ActorProfile& now, const std::optional<ActorProfile>& before) {
    const ActorDecl& declaration = scenario.actors[heap[actor].type];
    const auto differs = [&](auto member) { return !before || (*before).*member != now.*member; };
    const auto single = [](double number) { return Cell::of(static_cast<float>(number)); };
    if (differs(&ActorProfile::replicates)) cell(actor, replicates_field) = {now.replicates ? 1 : 0};
    if (differs(&ActorProfile::dormancy))
        cell(actor, dormancy_field) = {std::array{1, 4, 2}.at(static_cast<std::size_t>(now.dormancy))};
    if (differs(&ActorProfile::net_update_frequency))
        cell(actor, frequency_field) = single(now.net_update_frequency);
    if (differs(&ActorProfile::net_priority)) cell(actor, priority_field) = single(now.net_priority);
    if (!differs(&ActorProfile::cull_distance)) return;
    cell(actor, always_relevant_field) = {declaration.always_relevant ? 1 : 0};
    cell(actor, cull_squared_field) = single(declaration.cull_distance * declaration.cull_distance);
}

void Engine::watch(Handle actor) {
    const Object& outer = heap[actor];
    for (int part = 0; outer.actor != no_actor && part < size_of(outer.parts); ++part) {
        Object& object = heap[outer.parts[part]];
        for (int index = 0; index < size_of(object.marks); ++index) {
            const PropertyId property = property_of(outer.parts[part], index);
            const bool is_state = !is_client() && part == 0 && index <= velocity_field;
            const bool is_watched = is_state || (property != CodePart::undeclared &&
                                                 scenario.properties[property].is_published());
            if (object.marks[index] < 0) object.marks[index] = is_watched ? Object::clean : Object::unwatched;
        }
    }
}

Handle Engine::spawn(const Record& record, const Vec3& location, const Vec3& rotation, Handle owner,
                     Handle instigator, bool is_deferred) {
    std::ignore = tick();
    const auto declaration = std::ranges::find_if(
        scenario.actors.begin() + builtin::class_count, scenario.actors.end(), [&](const ActorDecl& each) {
            return each.parts && each.parts->front().record == &record && !each.parts->back().stands_alone &&
                   each.join_stage == JoinStage::the_rest;
        });
    if (declaration == scenario.actors.end()) {
        warn(fmt::format("SpawnActor gave null: RepLab cannot spawn a {}.", record.name));
        return 0;
    }
    if (++state.spawned > max_spawned_actors)
        throw Runaway{
            fmt::format("has spawned over {} actors that are still alive, which is the limit; is nothing "
                        "destroying them?",
                        count_text(max_spawned_actors))};
    if (state.spawned > max_spawned_actors / 10)
        warn(fmt::format("{} spawned actors are alive, and the limit is {}.", state.spawned,
                         count_text(max_spawned_actors)));
    run.spend(200);
    const auto type = static_cast<ClassId>(declaration - scenario.actors.begin());
    const Handle handle =
        is_client() ? create(type, no_actor, 0) : add_to_table(type, spare_id(type), location);
    heap[handle].number = ++state.numbered;
    put_vector(&cell(handle, location_field), location);
    put_vector(&cell(handle, rotation_slot), rotation);
    if (is_client()) cell(handle, replicates_field) = {};
    cell(handle, owner_field) = {owner};
    *field(handle, "Instigator") = {instigator};
    if (!is_client()) publish_actor(handle);
    if (!is_deferred) begin_play(handle);
    return handle;
}

// Its components begin play inside AActor::BeginPlay, so an override that leaves out Super leaves them out
// too.
void Engine::begin_play(Handle actor) {
    if (!state.has_begun_play || !heap[actor].is_alive || std::exchange(heap[actor].has_begun_play, true))
        return;
    const Record& record = *heap[actor].record;
    const auto overrides = [&](std::string_view name) {
        return record.overrider_of(*actor_class_.method(name)).row == nullptr;
    };
    if (overrides("Tick")) state.ticking.insert(actor);
    bool listens = overrides("NotifyActorBeginOverlap") || overrides("NotifyActorEndOverlap");
    for (const Handle part : std::vector{heap[actor].parts}) {
        const Record& own = *heap[part].record;
        heap[part].last_tick = tick_->now;
        listens = listens || own.is_a("USphereComponent") || own.is_a("UBoxComponent");
        if (part != actor &&
            own.overrider_of(*program.record("UActorComponent")->method("TickComponent")).row == nullptr)
            state.ticking.insert(part);
    }
    if (listens && !record.is_a("AController") && !record.is_a("AInfo")) state.listening.insert(actor);
    set_life_span(actor, field(actor, "InitialLifeSpan")->real());
    call_back(actor, "BeginPlay");
}

void Engine::enter_game_state(Handle actor, bool is_coming) {
    const Record& player_state = *program.record("APlayerState");
    if (state.game_state == 0) return;
    state.actors.for_each([&](Handle each) {
        if ((each == actor || actor == state.game_state) && heap[each].record->is_a(player_state))
            call_back(state.game_state, is_coming ? "AddPlayerState" : "RemovePlayerState", {{each}});
    });
}

// Ending

void Engine::set_life_span(Handle actor, double span) {
    const bool dies = span > 0 && !heap[actor].is_replica && has_world();
    heap[actor].dies_at = dies ? tick_->now + from_seconds(std::min(span, longest_run_s)) : never;
    state.mortal.set(actor, dies);
    if (!has_world()) *field(actor, "InitialLifeSpan") = Cell::of(span);
}

bool Engine::destroy(Handle actor) {
    const Object& object = heap[actor];
    if (!object.is_alive || object.is_replica || !has_world()) return !object.is_alive;
    if (std::ranges::count(scenario.framework, object.type) > 0) {
        warn(fmt::format("Destroy did nothing: RepLab keeps {} for as long as its player stays.",
                         name_of(actor)));
        return false;
    }
    const ActorId id = object.actor;
    end_play(actor);
    if (id == no_actor || is_client() || !machine_->has(id)) return true;
    machine_->server_driver()->destroy(*tick_, id);
    CodeState::Population& population = state.populations[object.type];
    // A pointer tells actors apart by generation, so an id is given up before that could wrap.
    if (object.number > 0 && object.generation < 255) population.spare.push_back(id);
    return true;
}

// Its place in `actors` is given up first, since EndPlay may destroy it again.
void Engine::end_play(Handle actor) {
    if (!state.actors.contains(actor)) return;
    if (heap[actor].record->is_a("APlayerState")) enter_game_state(actor, false);
    state.actors.erase(actor);
    call_back(actor, "Destroyed");
    if (heap[actor].has_begun_play) call_back(actor, "EndPlay", {{}});
    for (const Handle part : heap[actor].parts) {
        heap[part].is_alive = false;
        state.ticking.erase(part);
        std::erase_if(state.timers, [&](const CodeState::Timer& timer) { return timer.object == part; });
    }
    for (IndexSet* const set : {&state.listening, &state.following, &state.mortal}) set->erase(actor);
    if (heap[actor].number > 0) --state.spawned;
    if (object_of(heap[actor].actor) == actor) state.by_actor[heap[actor].actor] = 0;
    if (actor == state.game_state) state.game_state = 0;
}

// Asking

bool Engine::is_replicated(Handle actor) {
    const Object& object = heap[actor];
    if (object.actor == no_actor || !object.is_alive) return false;
    return is_client() ? object.is_replica : machine_->server_driver()->actors.actor(object.actor).replicates;
}

// That of its outermost owner, as this machine knows them.
ClientId Engine::owning_client(Handle actor) {
    for (int depth = 0; actor != 0 && depth < longest_chain; ++depth, actor = actor_at(actor, owner_field)) {
        const Object& object = heap[actor];
        if (object.actor == no_actor || !object.is_alive) continue;
        if (object.type == scenario.class_of(Framework::controller))
            return tick_->actors[object.actor].instance;
        if (is_pawn(object.actor) && !is_client()) return object.actor;
    }
    return nobody;
}

Vec3 Engine::location_of(Handle actor) {
    for (int depth = 0; depth < longest_chain; ++depth) {
        const Handle parent = actor_at(actor, attach_parent_field);
        if (parent == 0 || !heap[parent].is_alive) break;
        actor = parent;
    }
    const Object& object = heap[actor];
    const bool is_moved_by_the_game = object.actor != no_actor && object.is_alive &&
                                      (is_pawn(object.actor) || scenario.actors[object.type].roams);
    if (!is_moved_by_the_game || !machine_->knows_where(object.actor))
        return vector_at(&object.fields[location_field]);
    const Vec2 place = machine_->position_of(scenario, object.actor, tick_->now);
    return {place.x, place.y, object.fields[location_field + 2].real()};
}

void Engine::explain_null(const Node& pointer, Handle self, Fault& fault) {
    if (!has_world()) return;
    const std::string text{program.sources.text_of(pointer.span)};
    const PropertyId property =
        pointer.op == Op::own_field ? property_of(self, pointer.index) : CodePart::undeclared;
    if (pointer.op == Op::lesson_actor) {
        fault.because = fmt::format(
            "This machine did not have {}: it had not arrived, was out of range, or had been destroyed.",
            text);
    } else if (is_client() && pointer.op == Op::call && pointer.function->name.ends_with("GameMode")) {
        fault.because = "A client has no GameMode.";
        fault.rule = "The GameMode exists only on the server.";
    } else if (is_client() && property != CodePart::undeclared && scenario.properties[property].replicated) {
        const Datum& sent = machine_->client_driver()->payload(heap[heap[self].outer].actor, property)->datum;
        fault.because =
            sent.whole != 0
                ? fmt::format("The server had set it to {}, which this client did not have.", sent.text)
                : "No value had arrived for it from the server.";
        fault.rule =
            "A replicated pointer is null until both it and its target have arrived. Its OnRep says when.";
    }
}

}  // namespace replab::code
