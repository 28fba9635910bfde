#pragma once

#include "sim/scenario/field.h"
#include "sim/values/value.h"

namespace replab {

enum class RuleSet : std::uint8_t { textbook, ue4, ue5 };
enum class ReliableScope : std::uint8_t { connection, channel };
enum class MulticastTo : std::uint8_t { all, relevant };

enum class CueFlush : std::uint8_t { stock, merge };

struct EngineSettings {
    RuleSet rules = RuleSet::ue5;  // only a label: the model reads the rows below, never this
    ReliableScope reliable_scope = ReliableScope::channel;
    int reliable_buffer = 512;
    bool merge_bunches = true;
    int max_rpc_per_net_update = 2;
    MulticastTo multicast_to = MulticastTo::relevant;
    VectorFormat vector_format = VectorFormat::ue5;
    CueFlush cue_flush = CueFlush::stock;

    int partial_reliable_threshold = 8;
    bool auto_register = true;
    bool push_model = false;
    bool delay_unmapped_rpcs = false;
    int tick_rate = 30;
    int client_fps = 60;
    double net_speed = 100'000;
    Time timeout = 60s;
    bool listen_server = false;
};

// Keys are whole paths.
Table<EngineSettings> engine_table();
Table<EngineSettings> rule_set_table();  // the rows that `engine.rules` sets together

}  // namespace replab
