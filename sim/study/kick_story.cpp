#include "sim/study/kick_story.h"

#include <fmt/core.h>

namespace replab {

std::vector<Moment> story_of(const Kick& kick) {
    if (!kick.overflow) return {{kick.time, std::string{name_of(kick.reason).sentence}}};

    const Overflow& buffer = *kick.overflow;
    std::vector<Moment> story;
    if (buffer.lost.empty()) {
        story.push_back(
            {buffer.unanswered.time, fmt::format("Packet {} left; no ack yet", buffer.unanswered.packet)});
    } else {
        story.push_back(
            {buffer.lost.front().time, fmt::format("Packet {} was lost", buffer.lost.front().packet)});
        if (const int resends = size_of(buffer.lost) - 1; resends > 0) {
            story.push_back({buffer.lost[1].time, resends == 1
                                                      ? "Its resend was lost too"
                                                      : fmt::format("{} resends were lost too", resends)});
        }
        story.push_back({buffer.unanswered.time, "Resent, but not yet acked"});
    }
    story.push_back({kick.time, fmt::format("{} slots wait on it: full", buffer.capacity - 1)});
    return story;
}

}  // namespace replab
