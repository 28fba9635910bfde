#include "sim/replication/client_driver.h"
#include "sim/runtime/engine.h"
#include "sim/scenario/level.h"

namespace replab::code {

namespace {

constexpr std::size_t most_held_calls = 1000;

template <class Visit>
void for_each_pointer(const Type& type, const Datum& datum, const Visit& visit) {
    if (!type.holds_pointers) return;
    if (type.is(Type::Kind::pointer) && datum.whole != 0) visit(datum);
    for (int at = 0; at < size_of(datum.parts); ++at)
        for_each_pointer(type.is(Type::Kind::array) ? *type.element : *type.members[at].type, datum.parts[at],
                         visit);
}

}  // namespace

// The net driver has already applied it. A new actor's values are written, then its OnReps run, then
// PostNetInit, and then BeginPlay.
void Engine::receive(std::span<const Arrival> bunch) {
    const Message& first = *bunch.front().message;
    const ClientDriver& net = *machine_->client_driver();
    std::vector<Notify> notifies;
    if (first.kind == Message::Kind::close) {
        const Handle actor = object_of(first.actor);
        if (actor == 0 || (first.stays && !first.is_torn_off)) return;
        if (first.is_torn_off) {
            heap[actor].is_replica = false;
            *field(actor, "bTearOff") = {1};
            return void(call_back(actor, "TornOff"));
        }
        end_play(actor);
        return relink(first.actor, notifies);
    }
    const bool is_new = first.kind == Message::Kind::open && object_of(first.actor) == 0;
    if (is_new) open(first);
    // A level's actor is the client's own until the server starts to replicate it.
    if (!is_new && object_of(first.actor) != 0) heap[object_of(first.actor)].is_replica = true;
    for (const Arrival& each : bunch) {
        if (each.message->kind == Message::Kind::property && net.has(first.actor, each.message->generation))
            take_property(*each.message, notifies);
    }
    if (is_new) relink(first.actor, notifies);
    for (Notify& notify : notifies) {
        const ActorId holder = heap[heap[notify.object].outer].actor;
        ++tick_->trace.counters(state.client).properties[notify.property].notifies;
        run_notify(notify);
        machine_->after_on_rep(*tick_, holder, notify.property);
    }
    const Handle actor = object_of(first.actor);
    if (!is_new || actor == 0) return;
    if (first.time != long_ago) call_back(actor, "PostNetInit");
    if (actor == state.game_state && !std::exchange(state.has_begun_play, true)) {
        begin_play(actor);
        state.actors.for_each([&](Handle each) { begin_play(each); });
    }
    begin_play(actor);
    run_held_calls();
}

void Engine::open(const Message& opening) {
    const ClassId type = tick_->actors.class_of(opening.actor);
    const Handle actor = create(type, opening.actor, opening.generation);
    const bool comes_with_the_level = opening.time == long_ago;
    heap[actor].is_replica = !comes_with_the_level || scenario.actors[type].replicates;
    const Vec2 place = comes_with_the_level ? home_of(scenario, type, tick_->actors[opening.actor].instance)
                                            : opening.value.vector.flat();
    put_vector(&cell(actor, location_field), {place.x, place.y, 0});
    if (comes_with_the_level) run.spend(-1000);  // a large level is no runaway
    call_back(actor, "PostInitializeComponents");
    if (actor == state.game_state || heap[actor].record->is_a("APlayerState")) enter_game_state(actor, true);
}

void Engine::take_property(const Message& message, std::vector<Notify>& notifies) {
    const PropertyDecl& declaration = scenario.properties[message.declaration];
    const Handle object = part_of(message.actor, declaration.part);
    if (object == 0) return;
    if (declaration.type == ValueType::movement && !is_pawn(message.actor)) {
        put_vector(&cell(object, location_field), message.value.vector);
        put_vector(&cell(object, velocity_slot), {message.value.second.x, message.value.second.y, 0});
        cell(object, rotation_slot + 1) = Cell::of(message.value.number);
    }
    if (declaration.code_type == nullptr) return;
    const Type& type = *declaration.code_type;
    Cell* const cells = &cell(object, heap[object].record->fields[declaration.field].slot);
    const bool has_on_rep = declaration.has_on_rep();
    Notify notify{object, message.declaration, std::vector<Cell>(has_on_rep ? type.cells : 0)};
    if (has_on_rep) run.copy(type, cells, notify.old_value.data());

    if (declaration.type != ValueType::datum) {
        store(type, datum_of(type, message.value), cells);
    } else {
        const SharedPayload copy = machine_->client_driver()->payload(message.actor, message.declaration);
        for_each_pointer(type, copy->datum, [&](const Datum& pointer) {
            state.links.insert({Reference::in(pointer).actor, message.actor, message.declaration});
        });
        type.fast_items >= 0 ? take_items(type, copy->datum, cells) : store(type, copy->datum, cells);
    }
    if (!has_on_rep) return;
    const bool is_same = type.is_number() ? cells->whole == notify.old_value[0].whole
                                          : load(type, cells) == load(type, notify.old_value.data());
    if (!is_same || declaration.notify == replab::Notify::always) notifies.push_back(std::move(notify));
}

// Removals are announced first, while the items are still there; then additions, and then changes.
void Engine::take_items(const Type& type, const Datum& datum, Cell* cells) {
    const Member& member = type.members[type.fast_items];
    const Type& item = *member.type->element;
    const std::vector<Datum>& wanted = datum.parts[type.fast_items].parts;
    const auto held = [&] { return size_of(heap.elements(cells[member.offset])) / item.cells; };
    const auto item_at = [&](int index) {
        return &heap.elements(cells[member.offset])[static_cast<std::size_t>(index) * item.cells];
    };
    const auto announce = [&](int index, std::string_view name) {
        const Function* const callback = program.records[item.record].method(name);
        if (callback == nullptr || index >= held() || callback->self != Function::Self::place ||
            callback->parameters.size() != 1)
            return;
        if (callback->parameters[0].type->cells <= type.cells)
            run.call(*callback, 0, {cells, static_cast<std::size_t>(type.cells)}, item_at(index));
    };
    std::map<std::int64_t, const Datum*> by_id;
    for (const Datum& each : wanted) by_id[id_of_item(each)] = &each;
    for (int index = 0; index < held(); ++index) {
        if (item_at(index)->whole >= 0 && !by_id.contains(item_at(index)->whole))
            announce(index, "PreReplicatedRemove");
    }
    for (int index = held() - 1; index >= 0; --index) {
        if (item_at(index)->whole < 0 || by_id.contains(item_at(index)->whole)) continue;
        std::copy_n(item_at(held() - 1), item.cells, item_at(index));
        heap.resize(cells[member.offset], item, held() - 1);
    }
    std::map<std::int64_t, int> places;
    for (int index = 0; index < held(); ++index) places[item_at(index)->whole] = index;
    std::array<std::vector<int>, 2> news;  // added, and changed
    for (const Datum& each : wanted) {
        const auto [place, is_new] = places.emplace(id_of_item(each), held());
        if (is_new)
            run.construct(
                item, &heap.resize(cells[member.offset], item,
                                   place->second + 1)[static_cast<std::size_t>(place->second) * item.cells]);
        const auto key = static_cast<std::int32_t>(each.whole);
        if (place->second >= held() || (!is_new && item_at(place->second)[1].whole == key)) continue;
        Cell* const own = item_at(place->second);
        own[0] = {id_of_item(each)};
        own[1] = {key};
        store(item, each, own);
        news.at(is_new ? 0 : 1).push_back(place->second);
    }
    cells[0] = {datum.whole};
    for (const int index : news[0]) announce(index, "PostReplicatedAdd");
    for (const int index : news[1]) announce(index, "PostReplicatedChange");
}

// Pointers to an actor that has just come are filled in, and their OnReps run. Those to one that has gone
// turn null.
void Engine::relink(ActorId target, std::vector<Notify>& notifies) {
    const ClientDriver& net = *machine_->client_driver();
    for (auto link = state.links.lower_bound({target});
         link != state.links.end() && link->target == target;) {
        const PropertyDecl& declaration = scenario.properties[link->property];
        const Handle object = net.has(link->holder) ? part_of(link->holder, declaration.part) : 0;
        if (object == 0) {
            link = state.links.erase(link);
            continue;
        }
        const Type& type = *declaration.code_type;
        Cell* const cells = &cell(object, heap[object].record->fields[declaration.field].slot);
        Notify notify{object, link->property, std::vector<Cell>(type.cells)};
        run.copy(type, cells, notify.old_value.data());
        if (relink(type, net.payload(link->holder, link->property)->datum, cells, target) &&
            object_of(target) != 0 && declaration.has_on_rep())
            notifies.push_back(std::move(notify));
        ++link;
    }
}

bool Engine::relink(const Type& type, const Datum& datum, Cell* cells, ActorId target) {
    if (!type.holds_pointers) return false;
    if (type.is(Type::Kind::pointer)) {
        if (Reference::in(datum).actor != target) return false;
        const Handle now = heap.as({resolve(datum)}, program.records[type.record]);
        return std::exchange(cells->whole, now) != now;
    }
    bool has_changed = false;
    const std::span<Cell> elements = type.is(Type::Kind::array) ? heap.elements(*cells) : std::span<Cell>{};
    for (std::size_t at = 0; at < datum.parts.size(); ++at) {
        if (!type.is(Type::Kind::array)) {
            has_changed =
                relink(*type.members[at].type, datum.parts[at], cells + type.members[at].offset, target) ||
                has_changed;
            continue;
        }
        // A fast array's items are in the client's own order, and carry their ids.
        const std::size_t size = type.element->cells;
        const bool has_id = type.element->is(Type::Kind::structure) && datum.parts[at].whole != 0;
        std::size_t place = has_id ? 0 : at * size;
        while (has_id && place + size <= elements.size() &&
               elements[place].whole != id_of_item(datum.parts[at]))
            place += size;
        if (place + size <= elements.size())
            has_changed = relink(*type.element, datum.parts[at], &elements[place], target) || has_changed;
    }
    return has_changed;
}

// Calls

bool Engine::names_the_absent(const Type& type, const Datum& datum) const {
    bool is_absent = false;
    for_each_pointer(type, datum,
                     [&](const Datum& pointer) { is_absent = is_absent || resolve(pointer) == 0; });
    return is_absent;
}

bool Engine::holds_back(const Call& call) {
    if (!scenario.engine.delay_unmapped_rpcs || !scenario.rpcs[call.rpc].reliable || !call.payload ||
        state.held_calls.size() == most_held_calls)
        return false;
    if (std::ranges::count(state.held_calls, call.actor, &Call::actor) == 0 &&
        !names_the_absent(*call.payload->type, call.payload->datum))
        return false;
    state.held_calls.push_back(call);
    return true;
}

void Engine::run_held_calls() {
    for (const Call& call : std::exchange(state.held_calls, {})) {
        if (object_of(call.actor) == 0 || holds_back(call)) continue;
        run_rpc(call);
        machine_->after_rpc(*tick_, call, state.client);
    }
}

}  // namespace replab::code
