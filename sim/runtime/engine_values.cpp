#include <fmt/format.h>

#include "sim/replication/client_driver.h"
#include "sim/replication/rep_notify.h"
#include "sim/replication/server_driver.h"
#include "sim/runtime/arithmetic.h"
#include "sim/runtime/engine.h"

namespace replab::code {

// How members and arguments pass between the code's cells and the net driver.
namespace {

// The first cells of FFastArraySerializer and of FFastArraySerializerItem.
constexpr int array_key_slot = 0;
constexpr int last_id_slot = 1;
constexpr int item_id_slot = 0;
constexpr int item_key_slot = 1;

Value value_in(const Type& type, const Cell* cells) {
    if (type.vector)
        return summary_of(type, {.parts = {{cells[0].whole}, {cells[1].whole}, {cells[2].whole}}});
    const double number = type.is(Type::Kind::real) ? cells->real() : static_cast<double>(cells->whole);
    return {.number = std::isnan(number) ? 0 : number};
}

}  // namespace

// A client keeps the id of whatever it has been told of. The server names only what a client could have.
Datum Engine::pointer_datum(Cell pointer) {
    const Handle handle = heap.as(pointer, program.records.front());
    if (handle == 0 || tick_ == nullptr) return {};
    const Object& actor = heap[heap[handle].outer];
    if (!actor.is_alive || actor.actor == no_actor) return {};
    if (!is_client() && !is_replicated(heap[handle].outer) &&
        !machine_->server_driver()->actors.actor(actor.actor).is_placed) {
        warn(fmt::format("{} does not replicate, so a pointer to it is sent as null.",
                         name_of(heap[handle].outer)));
        return {};
    }
    return {Reference{actor.actor, actor.generation, heap[handle].part}.packed(), name_of(handle)};
}

Handle Engine::resolve(const Datum& pointer) const {
    const Reference reference = Reference::in(pointer);
    const Handle actor = object_of(reference.actor);
    return actor != 0 && heap[actor].generation == reference.generation &&
                   reference.part < size_of(heap[actor].parts)
               ? heap[actor].parts[reference.part]
               : 0;
}

Datum Engine::load(const Type& type, Cell* cells) {
    run.spend(1);
    Datum datum;
    switch (type.kind) {
        case Type::Kind::text:
            datum.text = heap.string(*cells, program);
            run.spend(size_of(datum.text) / 16);
            return datum;
        case Type::Kind::pointer: return pointer_datum(*cells);
        case Type::Kind::class_reference:
            if (cells->whole > 0 && cells->whole <= size_of(program.records))
                datum = {cells->whole, program.records[cells->whole - 1].name};
            return datum;
        case Type::Kind::array: {
            const std::span<Cell> elements = heap.elements(*cells);
            for (std::size_t at = 0; at + type.element->cells <= elements.size(); at += type.element->cells)
                datum.parts.push_back(load(*type.element, &elements[at]));
            return datum;
        }
        case Type::Kind::structure: break;
        default: return {type.is_number() ? cells->whole : 0};
    }
    for (const Member& member : type.members)
        datum.parts.push_back(member.is_sent ? load(*member.type, cells + member.offset)
                                             : blank_of(*member.type));
    if (type.fast_items < 0) return datum;
    // An item that was never marked gets its id here, as the engine gives it one when it comes to send it.
    const Member& items = type.members[type.fast_items];
    Cell* item = heap.elements(cells[items.offset]).data();
    datum.whole = cells[array_key_slot].whole;
    for (Datum& each : datum.parts[type.fast_items].parts) {
        if (item[item_id_slot].whole < 0) item[item_id_slot].whole = ++cells[last_id_slot].whole;
        each.whole = static_cast<std::int64_t>(
            (static_cast<std::uint64_t>(item[item_id_slot].whole & 0x7FFFFFFF) << 32) |
            (item[item_key_slot].whole & 0xFFFFFFFF));
        item += items.type->element->cells;
    }
    return datum;
}

// In place, so that members which are not sent stay as they are.
void Engine::store(const Type& type, const Datum& datum, Cell* cells) {
    run.spend(1);
    switch (type.kind) {
        case Type::Kind::text:
            if (heap.string(*cells, program) != datum.text) *cells = heap.add_string(datum.text);
            return;
        case Type::Kind::pointer: *cells = {heap.as({resolve(datum)}, program.records[type.record])}; return;
        case Type::Kind::array: {
            const Type& element = *type.element;
            const std::size_t kept = heap.elements(*cells).size() / element.cells;
            Cell* next = heap.resize(*cells, element, size_of(datum.parts)).data();
            for (std::size_t at = 0; at < datum.parts.size(); ++at, next += element.cells) {
                if (at >= kept) run.construct(element, next);
                store(element, datum.parts[at], next);
            }
            return;
        }
        case Type::Kind::structure: break;
        default: *cells = {datum.whole}; return;
    }
    for (int at = 0; at < size_of(type.members); ++at) {
        if (const Member& member = type.members[at]; member.is_sent)
            store(*member.type, datum.parts[at], cells + member.offset);
    }
}

PropertyId Engine::property_of(Handle object, int field) const {
    const Object& own = heap[object];
    const ActorId actor = heap[own.outer].actor;
    if (actor == no_actor || !own.is_alive) return CodePart::undeclared;
    const CodeParts& parts = *scenario.actors[heap[own.outer].type].parts;
    return own.part < size_of(parts) && parts[own.part].record == own.record
               ? parts[own.part].properties[field]
               : CodePart::undeclared;
}

// Publishing

void Engine::set_property(ActorId actor, PropertyId property, const Value& value) {
    const PropertyDecl& declaration = scenario.properties[property];
    const Handle object = part_of(actor, declaration.part);
    if (object == 0) return;
    store(*declaration.code_type, datum_of(*declaration.code_type, value),
          &cell(object, heap[object].record->fields[declaration.field].slot));
    run.touch(object, declaration.field);
    if (notifies_on_set(object, declaration.field)) notify_of_set(object, declaration.field);
}

void Engine::publish_all() {
    // By index, since publishing can set off a rule whose code adds to them.
    for (std::size_t at = 0; at < state.touches.size(); ++at) {  // NOLINT(modernize-loop-convert)
        const CodeState::Touch touch = state.touches[at];
        heap[touch.object].marks[touch.field] = Object::clean;
        publish(touch, true);
    }
    state.touches.clear();
}

// All of its watched members, without a word of who wrote them.
void Engine::publish_actor(Handle actor) {
    share_profile(actor);
    share_place(actor);
    for (const Handle part : std::vector{heap[actor].parts}) {
        for (int field = 0; field < size_of(heap[part].marks); ++field) {
            if (heap[part].marks[field] != Object::unwatched &&
                property_of(part, field) != CodePart::undeclared)
                publish({part, field}, false);
        }
    }
}

void Engine::publish(const CodeState::Touch& touch, bool is_final) {
    const Object& object = heap[touch.object];
    if (!object.is_alive) return;
    if (!is_client() && object.part == 0 && touch.field <= velocity_field)
        share_state(touch.object, touch.field);
    const PropertyId property = property_of(touch.object, touch.field);
    if (property == CodePart::undeclared) return;
    const PropertyDecl& declaration = scenario.properties[property];
    const Type& type = *declaration.code_type;
    const ActorId actor = heap[object.outer].actor;
    if (!machine_->has(actor)) return;
    Cell* const cells = &cell(touch.object, object.record->fields[touch.field].slot);
    SharedPayload payload = declaration.type == ValueType::datum
                                ? payload_of(type, load(type, cells), {scenario.engine.vector_format})
                                : nullptr;
    const Value value = payload ? summary_of(type, payload->datum) : value_in(type, cells);
    const bool is_same = machine_->exact_value(actor, property) == value;
    if (is_final && !declaration.is_engines && (!is_same || !declaration.replicated))
        tick_->trace.causes.note_write(state.client, tick_->actors.address_of(actor, property), tick_->now,
                                       touch.by);
    if (!is_same || (is_final && declaration.blueprint && !is_client()))
        machine_->publish(*tick_, actor, property, value, std::move(payload));
}

// OnReps

bool Engine::notifies_on_set(Handle object, int field) const {
    const PropertyId property = property_of(object, field);
    return property != CodePart::undeclared && scenario.properties[property].blueprint &&
           runs_on_rep_on_set(scenario.properties[property]);
}

void Engine::notify_of_set(Handle object, int field) {
    Notify notify{object, property_of(object, field)};
    if (notify.property == CodePart::undeclared) return;
    const Variable& member = heap[object].record->fields[field];
    notify.old_value.resize(member.type->cells);
    run.copy(*member.type, &cell(object, member.slot), notify.old_value.data());
    run_notify(notify);
}

void Engine::run_notify(Notify& notify) {
    const Function* const on_rep = scenario.properties[notify.property].on_rep;
    if (on_rep == nullptr || !heap[notify.object].is_alive) return;
    const Writer outer = run.writer;
    run.writer.on_rep = notify.property;
    run.call(*on_rep, notify.object, notify.old_value);
    run.writer = outer;
}

// RPCs

// On an actor that the network does not know, a call is a plain one.
void Engine::call_remote(Handle object, const Function& function, std::span<Cell> arguments) {
    const Handle actor = heap[object].outer;
    if (!heap[actor].is_alive || function.implementation == nullptr) return;
    const int part = heap[object].part;
    Call call{.rpc = -1, .actor = heap[actor].actor};
    if (has_world() && is_replicated(actor) && part_of(call.actor, part) == object) {
        call.rpc = (*scenario.actors[heap[actor].type].parts)[part].rpcs.at(&function);
        const Type& type = *function.arguments;
        call.payload = std::make_shared<const Payload>(
            Payload{.type = &type, .datum = load(type, arguments.data()), .site = run.writer.site});
        if (is_client()) call.caller_owns_it = owning_client(actor) == state.client;
        // The call may open the actor's channel, which then takes its values as they are now.
        run.spend(size_of(state.touches) / 8);
        for (const CodeState::Touch& touch : is_client() ? std::vector<CodeState::Touch>{} : state.touches) {
            if (heap[touch.object].outer == actor || touch.field == owner_field) publish(touch, false);
        }
        const bool fans_out = !is_client() && scenario.rpcs[call.rpc].kind == RpcKind::multicast;
        run.spend(std::int64_t{10} * (fans_out ? scenario.game.players : 1));
        if (!(is_client() ? machine_->client_driver()->call(*tick_, call)
                          : machine_->server_driver()->call(*tick_, call)))
            return;
    }
    const Writer outer = run.writer;
    run.writer.rpc = call.rpc;
    run.call(*function.implementation, object, arguments);
    run.writer = outer;
    if (call.rpc >= 0) machine_->after_rpc(*tick_, call, is_client() ? state.client : no_actor);
}

void Engine::run_rpc(const Call& call) {
    const RpcDecl& rpc = scenario.rpcs[call.rpc];
    const Handle object = part_of(call.actor, rpc.part);
    if (object == 0 || rpc.function->implementation == nullptr) return;
    const Type& type = *rpc.function->arguments;
    std::vector<Cell> arguments(type.cells + 1);
    for (const Member& member : type.members) run.construct(*member.type, &arguments[member.offset]);
    if (call.payload) store(type, call.payload->datum, arguments.data());
    const Writer outer =
        std::exchange(run.writer, {.site = run.writer.site, .rpc = call.rpc, .call = call.serial});
    run.call(*rpc.function->implementation, object, arguments);
    run.writer = outer;
}

bool Engine::validates(const Call& call) {
    const RpcDecl& rpc = scenario.rpcs[call.rpc];
    const Handle object = part_of(call.actor, rpc.part);
    const Function* const validation = rpc.function->validation;
    if (object == 0 || validation == nullptr) return true;
    const Function& own = heap[object].record->overrider_of(*validation);
    if (!own.can_run() || own.result_is_unknown) return true;
    std::vector<Cell> arguments(rpc.function->arguments->cells + 1);
    store(*rpc.function->arguments, call.payload->datum, arguments.data());
    return run.call(*validation, object, arguments).whole != 0;
}

// A setting can change which members are watched, and how a class's actors replicate.
void Engine::apply_settings() {
    state.actors.for_each([&](Handle actor) {
        const ClassId type = heap[actor].type;
        const std::optional<ActorProfile>& before = state.populations[type].settings;
        const ActorProfile now = ActorProfile::of(scenario.actors[type]);
        watch(actor);
        if (is_client()) return;
        take_settings(actor, now, before);
        if (before && before->owner != now.owner) give_owner(actor);
        publish_actor(actor);
    });
    if (!is_client()) fit_level();
}

}  // namespace replab::code
