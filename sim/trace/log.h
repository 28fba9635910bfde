#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/base/ids.h"
#include "sim/base/ring.h"
#include "sim/base/units.h"

namespace replab {

enum class Topic : std::uint8_t {
    kick,
    join,
    leave,
    not_owner,
    too_large,
    saved_moves,
    cue,
    trouble,
    limit,
    print,
    code,
    crash
};

struct TopicName {
    std::string_view key;
    std::string_view category;  // the engine's, or "RepLab" for lines that the engine would not write
    bool warning = false;
};

inline constexpr std::array topic_names{
    TopicName{"kick", "LogNet", true},
    TopicName{"join", "LogNet"},
    TopicName{"leave", "RepLab"},
    TopicName{"not_owner", "LogNet", true},
    TopicName{"too_large", "RepLab", true},
    TopicName{"saved_moves", "LogNetPlayerMovement", true},
    TopicName{"cue", "LogAbilitySystem", true},
    TopicName{"trouble", "RepLab"},
    TopicName{"limit", "RepLab", true},
    TopicName{"print", "LogTemp"},
    TopicName{"code", "RepLab", true},
    TopicName{"crash", "RepLab", true},
};

constexpr const TopicName& name_of(Topic topic) {
    return topic_names.at(static_cast<std::size_t>(topic));
}

struct LogLine {
    std::int64_t number = 0;
    Time time{};
    Topic topic = Topic::kick;
    ClientId client = nobody;
    std::string message{};
    std::string_view heading{};  // in place of its topic's category and level

    [[nodiscard]] std::string text() const;  // as the engine would print it
};

// The latest lines. Counters keep the exact totals.
class Log {
public:
    void write(Time time, Topic topic, ClientId client, std::string message, std::string_view heading = {});

    // For a warning that can come every frame. It is worded, and written, at most once a second for each
    // topic and client.
    template <class Word>
    void write_seldom(Time time, Topic topic, ClientId client, Word word) {
        if (has_room_for(time, topic, client)) write(time, topic, client, word());
    }

    // A keyframe leaves its lines with the run, which gives them back.
    void forget_lines() { lines_ = {}; }
    void recall_lines(std::span<const LogLine> journal);

    [[nodiscard]] std::int64_t written() const { return written_; }
    [[nodiscard]] const Ring<LogLine>& lines() const { return lines_; }

private:
    bool has_room_for(Time time, Topic topic, ClientId client);

    Ring<LogLine> lines_;
    std::int64_t written_ = 0;
    std::vector<std::array<Time, topic_names.size()>> quiet_until_;
};

}  // namespace replab
