#include "sim/figures/charts.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/figures/caption.h"
#include "sim/figures/plotter.h"
#include "sim/figures/sequence.h"

namespace replab {
namespace {

template <auto member>
double part(const ClientSample& sample) {
    return sample.*member;
}

template <auto member>
double kilobytes(const ClientSample& sample) {
    return sample.*member / 1000;
}

void plot_watched(Plotter& plot, const Plotter::OfClient& read) {
    plot.client_lines("", [&](ClientId client) { return Plotter::of_client(client, read); });
}

void plot_reliable_buffer(Plotter& plot) {
    if (plot.world().seats().size() > 2 && !plot.view().crowd) {
        plot.line("Fullest of all", Ink::quiet, [](const Sample& sample) {
            float fullest = 0;
            for (const ClientSample& client : sample.clients)
                fullest = std::max(fullest, client.reliable_slots);
            return fullest;
        });
    }
    plot_watched(plot, part<&ClientSample::reliable_slots>);
    const int capacity = plot.world().scenario().engine.reliable_buffer;
    plot.figure.limit = {fmt::format("limit: {} slots", capacity), static_cast<double>(capacity)};
    plot.fit_y_axis("Slots in use", 0);

    // Buffers are powers of two, so quarters read better than hundreds.
    Axis& slots = plot.figure.y;
    if (capacity % 4 == 0 && slots.max < 2 * capacity) {
        slots.step = capacity / 4.0;
        slots.max = slots.step * std::ceil(plot.highest() / slots.step);
    }
}

void plot_bandwidth(Plotter& plot) {
    plot.client_lines("To", [&](ClientId client) {
        return plot.rate_of(Plotter::of_client(client, kilobytes<&ClientSample::bytes_down>));
    });
    if (!plot.view().crowd) {
        plot.line(fmt::format("From client {}", client_number(plot.first_client())), Ink::quiet,
                  plot.rate_of(Plotter::of_client(plot.first_client(), kilobytes<&ClientSample::bytes_up>)));
    }
    const double budget = plot.world().scenario().engine.net_speed / 1000;
    plot.figure.limit = {fmt::format("budget: {} kB/s", number_text(budget)), budget};
    plot.fit_y_axis("kB a second", 0);
}

// Most frames of a quiet game run no call. A line holds its level until the next one.
void plot_delivery_delay(Plotter& plot) {
    plot.client_lines("", [](ClientId client) {
        return [delay = Plotter::of_client(client, part<&ClientSample::longest_delay_ms>),
                held = std::optional<double>{}](const Sample& sample) mutable {
            if (const std::optional<double> latest = delay(sample); latest != 0.0) held = latest;
            return held;
        };
    });
    plot.fit_y_axis("Call to run (ms)", 100);
}

Counters counted_before(const Plotter& plot) {
    if (!plot.view().is_excerpt || plot.view().from == 0s) return Trace{plot.run().start()}.totals();
    Run earlier = plot.run();
    earlier.seek(plot.view().from);
    return earlier.world().trace().totals();
}

void plot_calls_by_fate(Plotter& plot) {
    struct Group {
        std::string_view name;
        Ink ink;
        std::vector<Fate> fates;
    };
    const std::array groups{
        Group{"Ran", Ink::property, {Fate::executed}},
        Group{"Lost", Ink::failure, {Fate::lost}},
        Group{"Capped", Ink::cue, {Fate::capped}},
        Group{"Saturated", Ink::reliable, {Fate::saturated}},
        Group{"Not relevant", Ink::quiet, {Fate::irrelevant}},
        Group{"Refused or cut off",
              Ink::unreliable,
              {Fate::not_owner, Fate::rejected, Fate::too_large, Fate::closed}},
    };
    Figure& figure = plot.figure;
    figure.times.clear();
    figure.x = {"", 0, 100, 25, " %"};
    for (const Group& group : groups) figure.stacks.push_back({std::string{group.name}, group.ink});

    const Counters totals = plot.world().trace().totals();
    const Counters before = counted_before(plot);
    for (RpcId id = 0; id < size_of(totals.rpcs); ++id) {
        const auto of = [&](Fate fate) { return totals.rpcs[id].of(fate) - before.rpcs[id].of(fate); };
        if (builtin::is_movement(id) || of(Fate::addressed) == of(Fate::local)) continue;
        figure.categories.push_back(plot.world().scenario().rpcs[id].name);
        for (int index = 0; index < size_of(groups); ++index) {
            Count count = 0;
            for (const Fate fate : groups.at(index).fates) count += of(fate);
            figure.stacks[index].counts.push_back(static_cast<double>(count));
        }
    }
}

void plot_packets(Plotter& plot) {
    plot.line("Sent", Ink::first, plot.rate_of(&Sample::packets_sent));
    plot.line("Lost", Ink::failure, plot.rate_of(&Sample::packets_lost));
    plot.fit_y_axis("Packets a second", 10);
}

void plot_cue_rpcs(Plotter& plot) {
    plot.line("Cues raised", Ink::quiet, plot.rate_of(&Sample::cues_raised), true);
    plot.line("Cue RPCs", Ink::cue, plot.rate_of(&Sample::cue_rpcs));
    plot.figure.main_line = 1;
    plot.fit_y_axis("Cues and calls a second", 10);
}

void plot_position_error(Plotter& plot) {
    plot.client_lines("Others, on", [](ClientId client) {
        return Plotter::of_client(client, part<&ClientSample::position_error>);
    });
    if (plot.view().crowd) return plot.fit_y_axis("Distance from the truth (cm)", 50);
    const Plotter::OfSample total = Plotter::of_client(plot.first_client(), part<&ClientSample::corrected>);
    std::optional<double> before;
    plot.line(fmt::format("Client {} corrected", client_number(plot.first_client())), Ink::failure,
              [&](const Sample& sample) {
                  const std::optional<double> now = total(sample);
                  const std::optional<double> earlier = std::exchange(before, now);
                  return now ? std::optional{*now - earlier.value_or(*now)} : now;
              });
    plot.fit_y_axis("Distance (cm)", 50);
}

void plot_staleness(Plotter& plot) {
    plot_watched(plot, part<&ClientSample::stalest_ms>);
    plot.fit_y_axis("Oldest outdated value (ms)", 200);
}

void plot_corrections(Plotter& plot) {
    plot_watched(plot, part<&ClientSample::corrected>);
    plot.fit_y_axis("Distance snapped so far (cm)", 100);
}

void plot_health(Plotter& plot) {
    const ClientId client = plot.first_client();
    plot.line("Server", Ink::property, Plotter::of_client(client, part<&ClientSample::server_health>));
    plot.line(fmt::format("Client {}", client_number(client)), Ink::first,
              Plotter::of_client(client, part<&ClientSample::client_health>));
    plot.line("Its health bar", Ink::second, Plotter::of_client(client, part<&ClientSample::health_bar>),
              true);
    plot.figure.main_line = 2;
    plot.fit_y_axis("Health", builtin::full_health);
}

void plot_stamina(Plotter& plot) {
    const ClientId client = plot.first_client();
    plot.line("Server", Ink::property, Plotter::of_client(client, part<&ClientSample::server_stamina>));
    plot.line(fmt::format("Client {}'s bar", client_number(client)), Ink::second,
              Plotter::of_client(client, part<&ClientSample::stamina_bar>), true);
    plot.figure.main_line = 1;
    plot.fit_y_axis("Stamina", builtin::full_stamina);
}

void plot_desyncs(Plotter& plot) {
    plot.line("All clients", Ink::failure, [](const Sample& sample) {
        float wrong = 0;
        for (const ClientSample& client : sample.clients) wrong += client.wrong_copies;
        return wrong;
    });
    plot.fit_y_axis("Values that are wrong", 5);
}

constexpr std::array charts{
    Chart{"reliable_buffer", "Reliable buffer", "Slots in the fullest reliable buffer", plot_reliable_buffer},
    Chart{"bandwidth", "Bandwidth", "Bandwidth of one connection", plot_bandwidth,
          Incident::Kind::starved_actor},
    Chart{"delivery_delay", "Delivery delay", "How late the game's calls run", plot_delivery_delay},
    Chart{"calls_by_fate", "Calls by fate", "What became of each call", plot_calls_by_fate},
    Chart{"packets", "Packets", "Packets on all links, both ways", plot_packets},
    Chart{"cue_rpcs", "Cue RPCs", "Gameplay cues and the calls that carry them", plot_cue_rpcs},
    Chart{"position_error", "Position error", "How far clients are from the server's truth",
          plot_position_error, Incident::Kind::correction},
    Chart{"staleness", "Staleness", "How long clients hold an outdated value", plot_staleness,
          Incident::Kind::starved_actor},
    Chart{"corrections", "Corrections", "How far corrections have moved each pawn", plot_corrections},
    Chart{"health", "Health", "One player's health", plot_health, Incident::Kind::stale_widget},
    Chart{"stamina", "Stamina", "One player's stamina", plot_stamina, Incident::Kind::rollback},
    Chart{"desyncs", "Desyncs", "Values that clients have wrong", plot_desyncs},
    Chart{"sequence", "Sequence", "Packets between the machines", plot_sequence},
};

}  // namespace

std::span<const Chart> all_charts() {
    return charts;
}

Result<const Chart*> find_chart(std::string_view name) {
    std::vector<std::string> names;
    for (const Chart& chart : charts) {
        if (chart.name == name) return &chart;
        names.emplace_back(chart.name);
    }
    return Diagnostic{"there is no chart " + in_quotes(name) +
                      suggestion(name, names, "write " + one_of(names))};
}

Figure figure_of(const Chart& chart, const Run& run, const ChartView& view) {
    Plotter plot{run, view};
    chart.plot(plot);
    Figure& figure = plot.figure;
    figure.title = chart.title;
    if (figure.kind() != Figure::Kind::lines) return std::move(figure);
    if (chart.marks) plot.leave_room_for_marks();
    figure.markers = markers_of(run, view.from, view.to);
    for (const Incident& incident : run.incidents()) {
        const bool is_plotted = view.crowd || std::ranges::count(view.clients, incident.client) > 0;
        if (incident.kind != chart.marks || !is_plotted || incident.time < view.from ||
            incident.time > view.to)
            continue;
        std::string label{incident_names.at(static_cast<std::size_t>(incident.kind))};
        std::ranges::replace(label, '_', ' ');
        figure.markers.push_back({Figure::Marker::Kind::incident, seconds(incident.time), label});
    }
    return std::move(figure);
}

Run run_for_charts(const Scenario& scenario, const std::vector<Input>& inputs, Time until) {
    Run run{scenario, inputs, 0};
    run.advance_to(until - 2s);
    run.keep_packets_from_now(ClientSet{}.set());
    run.advance_to(until);
    return run;
}

Watched telling_clients(const World& world) {
    for (const Kick& kick : world.trace().kicks()) {
        if (kick.client != 0) return {0, kick.client};
    }
    ClientId fullest = 1;
    for (ClientId client = 2; client < size_of(world.seats()); ++client) {
        if (world.trace().counters(client).reliable_peak > world.trace().counters(fullest).reliable_peak)
            fullest = client;
    }
    return {0, fullest};
}

}  // namespace replab
