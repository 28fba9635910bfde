#include "sim/replication/server_driver.h"
#include "sim/runtime/engine.h"
#include "sim/scenario/level.h"

namespace replab::code {

namespace {

// In the order of ENetDormancy.
constexpr std::array dormancies{Dormancy::awake, Dormancy::awake, Dormancy::dormant, Dormancy::awake,
                                Dormancy::initial};

double within(double number, double least, double most) {
    return std::isnan(number) ? least : std::clamp(number, least, most);
}

Vec2 place_in(const Vec3& location) {
    return {within(location.x, -1e12, 1e12), within(location.y, -1e12, 1e12)};
}

}  // namespace

Handle Engine::add_to_table(ClassId type, ActorId id, const Vec3& location) {
    ActorTable& table = machine_->server_driver()->actors;
    if (!table.exists(id)) table.spawn(*tick_, id, place_in(location));
    const Handle handle = create(type, id, table.actor(id).generation);
    put_vector(&cell(handle, location_field), location);
    return handle;
}

ActorId Engine::spare_id(ClassId type) {
    ServerDriver& net = *machine_->server_driver();
    Ring<ActorId>& spare = state.populations[type].spare;
    return !spare.empty() && net.is_forgotten(spare.front()) ? spare.pop_front() : net.actors.issue_id(type);
}

// One that the code has destroyed stays gone, unless `count` is lowered past it and raised again.
void Engine::fit_level() {
    ServerDriver& net = *machine_->server_driver();
    std::vector<Handle> made;
    for (ClassId type = size_of(scenario.actors) - 1; type >= 0; --type) {
        const ActorDecl& declaration = scenario.actors[type];
        CodeState::Population& population = state.populations[type];
        population.settings = ActorProfile::of(declaration);
        if (!declaration.parts || type == builtin::character) continue;
        for (; size_of(population.of_the_level) > declaration.count; population.of_the_level.pop_back()) {
            if (const Handle gone = object_of(population.of_the_level.back()); gone != 0) destroy(gone);
        }
        for (int instance = size_of(population.of_the_level); instance < declaration.count; ++instance) {
            const Vec2 home = home_of(scenario, type, instance);
            state.steps_left = max_steps_at_once;
            run.spend(-1000);  // a large level is no runaway
            made.push_back(add_to_table(type, population.of_the_level.emplace_back(net.actors.issue_id(type)),
                                        {home.x, home.y, 0}));
            if (type == scenario.class_of(Framework::game_mode)) state.game_mode = made.back();
        }
    }
    if (state.game_mode != 0) *field(state.game_mode, "GameState") = {state.game_state};
    std::ranges::stable_sort(made, {}, [&](Handle each) {
        return std::pair{!scenario.actors[heap[each].type].is_automatic, heap[each].type};
    });
    for (const Handle each : made) {
        give_owner(each);
        publish_actor(each);
    }
    for (const Handle each : made) call_back(each, "PostInitializeComponents");
    state.has_begun_play = true;
    for (const Handle each : made) begin_play(each);
}

void Engine::give_owner(Handle actor) {
    const ActorDecl& declaration = scenario.actors[heap[actor].type];
    const ClientId owner = declaration.owner_number - 1;
    if (declaration.is_automatic || heap[actor].number > 0 || is_pawn(heap[actor].actor)) return;
    cell(actor, owner_field) = {
        owner != nobody && owner < size_of(state.controllers) ? state.controllers[owner] : 0};
}

// The game has already put its pawn in the table. A player's actors have its client's number as their
// instance.
void Engine::admit(ClientId client) {
    ActorTable& table = machine_->server_driver()->actors;
    const auto make = [&](Framework role) {
        const ClassId type = scenario.class_of(role);
        while (size_of(tick_->actors.ids_of(type)) <= client) table.issue_id(type);
        const Vec2 place = table.position_of(client);
        const Handle made = add_to_table(type, tick_->actors.ids_of(type)[client], {place.x, place.y, 0});
        call_back(made, "PostInitializeComponents");
        return made;
    };
    const Handle controller = grown_to(state.controllers, client) = make(Framework::controller);
    const Handle player_state = make(Framework::player_state);
    call_back(controller, "InitPlayerState", {{player_state}, {client_number(client)}});
    enter_game_state(player_state, true);
    const Handle pawn = make(Framework::pawn);
    for (const Handle each : {controller, player_state, pawn}) {
        publish_actor(each);
        begin_play(each);
    }
    call_back(controller, "Possess", {{pawn}});
    state.actors.for_each([&](Handle each) {
        if (scenario.actors[heap[each].type].owner_number != client_number(client)) return;
        give_owner(each);
        run.touch(each, owner_field);
    });
    call_back(state.game_mode, "PostLogin", {{controller}});
}

void Engine::remove(ClientId client) {
    const Handle controller =
        client < size_of(state.controllers) ? std::exchange(state.controllers[client], 0) : 0;
    if (controller == 0) return;
    call_back(state.game_mode, "Logout", {{controller}});
    end_play(object_of(client));
    for (const Framework role : {Framework::player_state, Framework::controller}) {
        const ActorId id = tick_->actors.ids_of(scenario.class_of(role))[client];
        end_play(object_of(id));
        machine_->server_driver()->destroy(*tick_, id);
    }
    state.actors.for_each([&](Handle each) { share_profile(each); });
}

void Engine::share_state(Handle actor, int field) {
    if (field >= attach_parent_field || field == replicate_movement_field || field == owner_relevancy_field)
        return share_place(actor);
    const bool did_replicate = is_replicated(actor);
    share_profile(actor);
    const bool starts_replicating = !did_replicate && is_replicated(actor);
    if (field != owner_field && !starts_replicating) return;
    // Others may be owned through it, or point to it.
    run.spend(size_of(state.by_actor));
    state.actors.for_each(
        [&](Handle each) { starts_replicating ? publish_actor(each) : share_profile(each); });
}

void Engine::share_profile(Handle actor) {
    const Object& object = heap[actor];
    const ActorDecl& declaration = scenario.actors[object.type];
    const auto is_on = [&](ActorField field) { return cell(actor, field).whole != 0; };
    ActorProfile profile{
        .owner = owning_client(actor),
        .cull_distance = std::sqrt(within(cell(actor, cull_squared_field).real(), 0, 1e14)),
        .net_update_frequency = within(cell(actor, frequency_field).real(), 0.01, 1000),
        .net_priority = within(cell(actor, priority_field).real(), 0.01, 1000),
        .dormancy =
            dormancies.at(static_cast<std::uint64_t>(cell(actor, dormancy_field).whole) % dormancies.size()),
        .replicates = is_on(replicates_field),
        .is_placed = declaration.is_placed() && object.number == 0};
    if (is_on(only_for_owner_field)) profile.cull_distance = ActorProfile::owner_alone;
    if (is_on(always_relevant_field)) profile.cull_distance = ActorProfile::everywhere;
    if (!profile.is_placed && profile.dormancy == Dormancy::initial) profile.dormancy = Dormancy::dormant;
    if (is_pawn(object.actor))
        profile = {object.actor, profile.cull_distance, profile.net_update_frequency, profile.net_priority};
    machine_->server_driver()->actors.set_profile(*tick_, object.actor, profile);
}

void Engine::share_place(Handle actor) {
    const Object& object = heap[actor];
    const ActorDecl& declaration = scenario.actors[object.type];
    if (is_pawn(object.actor) || declaration.roams) return;
    const Handle owner = cell(actor, owner_relevancy_field).whole != 0 ? actor_at(actor, owner_field) : 0;
    state.following.set(
        actor, actor_at(actor, attach_parent_field) != 0 || cell(actor, owner_relevancy_field).whole != 0);
    machine_->server_driver()->actors.move(object.actor, place_in(location_of(owner != 0 ? owner : actor)));
    if (cell(actor, replicate_movement_field).whole == 0 || !declaration.movement) return;
    const Vec3 location = vector_at(&cell(actor, location_field));
    const Vec2 place = place_in(location);
    machine_->publish(*tick_, object.actor, *declaration.movement,
                      {{place.x, place.y, within(location.z, -1e12, 1e12)},
                       place_in(vector_at(&cell(actor, velocity_slot))),
                       within(cell(actor, rotation_slot + 1).real(), -1e9, 1e9)},
                      nullptr);
}

void Engine::tear_off(Handle actor) {
    if (is_client() || !has_world() || !is_replicated(actor) ||
        std::ranges::count(scenario.framework, heap[actor].type) > 0)
        return;
    publish_actor(actor);
    *field(actor, "bTearOff") = {1};
    machine_->server_driver()->tear_off(*tick_, heap[actor].actor);
}

void Engine::wake(Handle actor, bool force_net_update) {
    if (!is_client() && has_world() && heap[actor].is_alive && heap[actor].actor != no_actor)
        machine_->wake(*tick_, heap[actor].actor, force_net_update);
}

void Engine::mark_dirty(Handle object, std::string_view member) {
    const int field = heap[object].record->field_index(member);
    const PropertyId property =
        field >= 0 && !is_client() && has_world() ? property_of(object, field) : CodePart::undeclared;
    if (property != CodePart::undeclared)
        machine_->server_driver()->actors.mark_dirty(*tick_, heap[heap[object].outer].actor, property);
}

}  // namespace replab::code
