#include "sim/replication/rpc_routing.h"

namespace replab {

// A rule's call has no payload, and so passes zeroes.
Message begin_code_call(const Tick& tick, const Call& call, ClientId client) {
    const RpcDecl& rpc = tick.scenario.rpcs[call.rpc];
    const Type& type = *rpc.function->arguments;
    const Datum given = call.payload ? call.payload->datum : blank_of(type);
    SharedPayload sent = payload_of(type, given, {tick.scenario.engine.vector_format, rpc.vector},
                                    call.payload ? call.payload->site : -1);
    Value first_vector;
    const auto vector =
        std::ranges::find_if(type.members, [](const Member& each) { return each.type->vector.has_value(); });
    if (const auto at = vector - type.members.begin(); vector != type.members.end()) {
        first_vector = summary_of(*vector->type, sent->datum.parts[at]);
        double& rounding = tick.trace.counters(client).rpcs[call.rpc].rounding_max;
        rounding = std::max(rounding, rounding_between(summary_of(*vector->type, given.parts[at]).vector,
                                                       first_vector.vector));
    }
    const auto bits = sent->bits + 8 * rpc.bytes;
    return {.reliable = rpc.reliable,
            .actor = call.actor,
            .declaration = call.rpc,
            .bits = bits,
            .serial = tick.trace.note_call(call.rpc, client),
            .time = tick.now,
            .value = first_vector,
            .payload = std::move(sent)};
}

}  // namespace replab
