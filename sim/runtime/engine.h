#pragma once

#include "sim/runtime/interpreter.h"
#include "sim/runtime/machine_access.h"

namespace replab::code {

// Beyond a level's own. It is near what a real server can replicate.
inline constexpr int max_spawned_actors = 2000;
inline constexpr int max_components = 64;
inline constexpr int max_timers = 20'000;

// The first fields of AActor, in the order of engine_classes.cpp. Each is one cell, up to the location.
enum ActorField : std::uint8_t {
    replicates_field,
    replicate_movement_field,
    always_relevant_field,
    only_for_owner_field,
    owner_relevancy_field,
    dormancy_field,
    cull_squared_field,
    frequency_field,
    priority_field,
    owner_field,
    attach_parent_field,
    location_field,
    rotation_field,
    velocity_field,
};
inline constexpr int rotation_slot = location_field + 3;
inline constexpr int velocity_slot = rotation_slot + 3;
inline constexpr int can_tick_slot = velocity_slot + 3;  // then whether it does, and its interval

// What Unreal does round a lesson's code on one machine: it makes actors, calls them back, and carries their
// members to and from the net driver. It lasts for one entry into the code.
// Its parts are in engine_actors.cpp, engine_frame.cpp, engine_values.cpp, engine_server.cpp and
// engine_client.cpp.
class Engine {
public:
    // With no tick and no machine, it can only run constructors.
    Engine(const Scenario& in_force, CodeState& memory, const Tick* tick, MachineAccess* machine);

    // Objects
    void start();
    Handle construct(const Record& record);
    Handle add_component(Handle actor, const Record& record, const std::string& name);
    Handle spawn(const Record& record, const Vec3& location, const Vec3& rotation, Handle owner,
                 Handle instigator, bool is_deferred);
    void begin_play(Handle actor);
    bool destroy(Handle actor);
    void set_life_span(Handle actor, double span);
    Cell& cell(Handle object, int slot) { return heap[object].fields[slot]; }
    Cell* field(Handle object, std::string_view name);
    Handle actor_at(Handle object, int slot) { return heap.as(cell(object, slot), actor_class_); }
    // One that the engine declares, as the object overrides it.
    Cell call_back(Handle object, std::string_view name, std::vector<Cell> arguments = {});
    [[nodiscard]] std::string name_of(Handle object) const;
    [[nodiscard]] Handle object_of(ActorId actor) const;
    [[nodiscard]] Handle lesson_actor(int index) const;
    [[nodiscard]] bool has_world() const { return tick_ != nullptr && constructing_ == 0; }
    [[nodiscard]] bool is_client() const { return state.client != nobody; }
    [[nodiscard]] const Tick& tick() const;
    [[nodiscard]] MachineAccess& machine() const { return *machine_; }
    // It has a row in the server's table, and that replicates.
    bool is_replicated(Handle actor);
    ClientId owning_client(Handle actor);
    Vec3 location_of(Handle actor);
    void explain_null(const Node& pointer, Handle self, Fault& fault);

    // Frames
    void play_frame();
    void run_snippet(const Snippet& snippet, ClientId player, ActorId subject);
    void set_timer(Cell& handle, CodeState::Timer timer);
    void broadcast(Cell bindings, std::span<Cell> arguments);
    void play_effect(int effect, Handle on);
    void print(std::string text);
    void warn(const std::string& text);
    void fail_ensure(std::string text);
    double draw_random();
    Counters& counters();

    // Values and calls
    Datum load(const Type& type, Cell* cells);
    void store(const Type& type, const Datum& datum, Cell* cells);
    void set_property(ActorId actor, PropertyId property, const Value& value);
    void publish_all();
    [[nodiscard]] PropertyId property_of(Handle object, int field) const;
    [[nodiscard]] bool notifies_on_set(Handle object, int field) const;
    void notify_of_set(Handle object, int field);
    void call_remote(Handle object, const Function& function, std::span<Cell> arguments);
    void run_rpc(const Call& call);
    bool validates(const Call& call);
    void apply_settings();

    // On the server
    void fit_level();
    void admit(ClientId client);
    void remove(ClientId client);
    void tear_off(Handle actor);
    void wake(Handle actor, bool force_net_update);
    void mark_dirty(Handle object, std::string_view member);

    // On a client
    void receive(std::span<const Arrival> bunch);
    // True if it is to run later.
    bool holds_back(const Call& call);

    const Scenario& scenario;
    const Program& program;
    CodeState& state;
    Heap& heap;
    Interpreter run;

private:
    // An OnRep that is owed, and the value that it may take.
    struct Notify {
        Handle object = 0;
        PropertyId property = 0;
        std::vector<Cell> old_value{};
    };

    Handle create(ClassId type, ActorId actor, std::uint8_t generation);
    void take_settings(Handle actor, const ActorProfile& now, const std::optional<ActorProfile>& before);
    void watch(Handle actor);
    void end_play(Handle actor);
    void enter_game_state(Handle actor, bool is_coming);
    void tick_actors();
    void run_timers();
    void test_overlaps(Handle actor);
    void feed_movement();
    Handle part_of(ActorId actor, int part) const;
    Datum pointer_datum(Cell pointer);
    [[nodiscard]] Handle resolve(const Datum& pointer) const;
    void publish(const CodeState::Touch& touch, bool is_final);
    void publish_actor(Handle actor);
    void run_notify(Notify& notify);

    Handle add_to_table(ClassId type, ActorId id, const Vec3& location);
    ActorId spare_id(ClassId type);
    void share_state(Handle actor, int field);
    void share_profile(Handle actor);
    void share_place(Handle actor);
    void give_owner(Handle actor);

    void open(const Message& opening);
    void take_property(const Message& message, std::vector<Notify>& notifies);
    void take_items(const Type& type, const Datum& datum, Cell* cells);
    void relink(ActorId target, std::vector<Notify>& notifies);
    bool relink(const Type& type, const Datum& datum, Cell* cells, ActorId target);
    bool names_the_absent(const Type& type, const Datum& datum) const;
    void run_held_calls();

    const Tick* tick_;
    MachineAccess* machine_;
    const Record& actor_class_;
    int constructing_ = 0;
    ActorId subject_ = no_actor;  // of the rule that is running
};

// A pointer travels as its actor's id and generation, and its part.
struct Reference {
    static Reference in(const Datum& datum) {
        return {static_cast<ActorId>(datum.whole & 0xFFFFFFFF) - 1,
                static_cast<std::uint8_t>(datum.whole >> 32), static_cast<int>(datum.whole >> 40)};
    }
    [[nodiscard]] std::int64_t packed() const {
        return (std::int64_t{part} << 40) | (std::int64_t{generation} << 32) | (actor + 1);
    }

    ActorId actor = no_actor;
    std::uint8_t generation = 0;
    int part = 0;
};

}  // namespace replab::code
