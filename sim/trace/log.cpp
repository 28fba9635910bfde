#include "sim/trace/log.h"

#include <fmt/core.h>

#include <algorithm>

namespace replab {
namespace {

constexpr int lines_kept = 1000;

}  // namespace

std::string LogLine::text() const {
    if (!heading.empty()) return fmt::format("{}: {}", heading, message);
    const TopicName& name = name_of(topic);
    return fmt::format("{}: {}{}", name.category, name.warning ? "Warning: " : "", message);
}

void Log::write(Time time, Topic topic, ClientId client, std::string message, std::string_view heading) {
    if (lines_.size() == lines_kept) lines_.pop_front();
    lines_.push_back({++written_, time, topic, client, std::move(message), heading});
}

void Log::recall_lines(std::span<const LogLine> journal) {
    const auto past =
        journal.first(std::ranges::upper_bound(journal, written_, {}, &LogLine::number) - journal.begin());
    lines_ = {};
    for (const LogLine& line : past.last(std::min<std::size_t>(past.size(), lines_kept)))
        lines_.push_back(line);
}

bool Log::has_room_for(Time time, Topic topic, ClientId client) {
    Time& until = grown_to(quiet_until_, client_number(client)).at(static_cast<std::size_t>(topic));
    if (time < until) return false;
    until = time + 1s;
    return true;
}

}  // namespace replab
