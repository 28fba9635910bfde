#include "sim/lesson/framing.h"

#include "sim/figures/slide.h"

namespace replab {

ChartView usual_view(const Run& run, const Staging& staging, bool compares, std::pair<Time, Time> range) {
    ChartView view{staging.watch.value_or(telling_clients(run.world())), range.first, range.second,
                   staging.follow};
    if (staging.watch && compares) view.clients[1] = view.clients.at(staging.follow_client);
    view.crowd = size_of(run.world().seats()) > most_clients_drawn_singly;
    return view;
}

std::pair<Time, Time> clip_range(Time moment, double speed, Time end) {
    using Tenths = std::chrono::duration<std::int64_t, std::deci>;
    constexpr double seconds_to_watch = 8;
    constexpr double seconds_after = 3;
    const Time length = std::chrono::ceil<Tenths>(from_seconds(seconds_to_watch * speed));
    const Time after = std::chrono::ceil<Tenths>(moment + from_seconds(seconds_after * speed));
    const Time to = std::min(end, std::max(after, length));
    return {std::max<Time>(to - length, 0s), to};
}

}  // namespace replab
