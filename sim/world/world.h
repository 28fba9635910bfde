#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/world/observer.h"

namespace replab {

// The server, its clients and the links between them. A value: copying it is the snapshot.
// Joining and leaving are in world_seats.cpp; inputs and a lesson's events in world_changes.cpp.
class World {
public:
    explicit World(const Scenario& scenario);

    // Runs every frame that falls before `time`.
    void advance_to(Time time);

    // Takes effect before any frame at now().
    void apply(const Change& change);

    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] Time last_server_frame() const { return last_server_frame_; }
    [[nodiscard]] Time next_server_frame() const;

    // Set when a limit has ended the run.
    [[nodiscard]] const std::optional<Diagnostic>& stopped() const { return stopped_; }

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] std::shared_ptr<const Scenario> shared_scenario() const { return scenario_; }
    [[nodiscard]] const ActorDirectory& actors() const { return server_.net.actors.directory(); }
    [[nodiscard]] const GameServer& server() const { return server_; }
    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] const Observer& observer() const { return observer_; }
    [[nodiscard]] const Trace& trace() const { return trace_; }
    [[nodiscard]] std::uint64_t digest() const;

    void keep_packets_of(ClientSet clients) { trace_.keep_packets_of(clients); }
    std::vector<Incident> take_incidents();
    // Frees the log and what is only there to be drawn, which makes a snapshot small. Two seconds of play
    // bring the pictures back.
    void forget_pictures();
    void recall_log(std::span<const LogLine> journal) { trace_.log.recall_lines(journal); }
    // Saves the work of pictures that nobody will see.
    void draw_only_from(Time time) { trace_.draw_only_from(time); }
    [[nodiscard]] std::size_t approximate_bytes() const;
    void keep_every_call() { trace_.keep_every_call(); }

private:
    static constexpr Time just_before = 1us;

    [[nodiscard]] Time next_client_frame() const;
    [[nodiscard]] Time next_event() const;
    Tick tick_since(Time previous) { return {*scenario_, actors(), trace_, now_, previous}; }

    void run_events();
    void run_event(const Event& event);
    void make_trouble(const Event& event, ClientId client);
    void make_trouble(const Trouble& trouble);
    void apply_settings();
    void change_settings(std::span<const Assignment> assignments);
    void run_server_frame();
    void observe(const Tick& tick);
    void run_client_frames();

    void update_seats(const Tick& tick);
    [[nodiscard]] bool is_in_the_wrong_role(ClientId client) const;
    void unseat(const Tick& tick, ClientId client);
    void seat_player(const Tick& tick, ClientId client);
    void close_kicked_connections(const Tick& tick);
    void disconnect(const Tick& tick, ClientId client, Seat::Status status);
    Seat& seat(ClientId client);
    Player* player_in(Seat& place);
    void stop_if_run_away(const Machine& machine);

    std::shared_ptr<const Scenario> scenario_;  // replaced whole when a setting changes
    Time now_{};
    Time last_server_frame_{-1};
    Time server_hitch_end_{};
    Trace trace_;
    GameServer server_;
    std::vector<Seat> seats_;
    Inbox inbox_;  // each client uses it in turn
    Observer observer_;
    std::optional<Diagnostic> stopped_;
};

}  // namespace replab
