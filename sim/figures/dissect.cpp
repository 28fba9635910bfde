#include "sim/figures/dissect.h"

#include <fmt/core.h>

#include "sim/base/text.h"
#include "sim/game/movement.h"
#include "sim/net/packet.h"
#include "sim/scenario/quantity.h"
#include "sim/values/encode.h"

namespace replab {
namespace {

using Parts = std::vector<Dissection::Part>;

std::string scalar_text(const Parameter& parameter, const Value& arguments) {
    switch (parameter.held) {
        case Parameter::Held::number: return value_text(parameter.type, arguments);
        case Parameter::Held::stamp: return number_text(seconds(Move::unpacked(arguments).stamp), 3);
        case Parameter::Held::flags: return std::to_string(arguments.tag % 2);
        case Parameter::Held::nowhere: break;
    }
    return "0";
}

void add_arguments(Parts& parts, const Scenario& scenario, const Message& call, int bits) {
    const RpcDecl& rpc = scenario.rpcs[call.declaration];
    Parts fields;
    for (int at = 0; call.payload && at < size_of(call.payload->type->members); ++at) {
        const Member& member = call.payload->type->members[at];
        Datum argument = call.payload->datum.parts[at];
        fields.push_back({2, member.type->name + " " + member.name, datum_text(*member.type, argument),
                          member.is_sent
                              ? encode(*member.type, argument, {scenario.engine.vector_format, rpc.vector})
                              : 0});
        bits -= fields.back().bits;
    }
    bool first = true;
    for (const Parameter& parameter : call.payload ? std::vector<Parameter>{} : rpc.params) {
        const ValueType type = rpc.type_of(parameter);
        Value value = call.value;
        if (has_three_components(type) && !std::exchange(first, false))
            value.vector = {value.second.x, value.second.y, 0};
        fields.push_back(
            {2, fmt::format("{} {}", name_of(type), parameter.name),
             has_three_components(type) ? value_text(type, value) : scalar_text(parameter, value),
             encode(type, value, scenario.engine.vector_format).bits});
        bits -= fields.back().bits;
    }
    // A type that has been changed since it was sent no longer describes it.
    if (bits < 0) {
        for (const Dissection::Part& field : std::exchange(fields, {})) bits += field.bits;
    }
    if (bits > 0)
        fields.push_back({2, call.declaration == builtin::multicast_cue ? "Cue tags" : "Data", "", bits});
    parts.insert(parts.end(), fields.begin(), fields.end());
}

std::string payload_text(const Payload& payload) {
    if (!payload.patch) return datum_text(*payload.type, payload.datum);
    return fmt::format("{} {}", payload.patch->entries.size(),
                       payload.patch->entries.size() == 1 ? "part" : "parts");
}

void add_entries(Parts& parts, const std::string& name, const Patch& patch, const Type& type) {
    for (const Patch::Entry& entry : patch.entries) {
        const EntryText text = text_of(entry, type);
        parts.push_back({2, name + text.place, text.value, entry.bits});
    }
}

void add_message(Parts& parts, const Scenario& scenario, const Bunch& bunch, const Message& message, int bits,
                 bool has_header) {
    const Ink ink = ink_of(message.traffic());
    if (message.kind == Message::Kind::property) {
        has_header = has_header && bunch.piece == 0;
        if (has_header) parts.push_back({1, "Object header", "", item_header_bits});
        const PropertyDecl& property = scenario.properties[message.declaration];
        const Payload* const payload = message.payload.get();
        parts.push_back(
            {1, property.name,
             payload == nullptr ? value_text(property.type, message.value) : payload_text(*payload),
             bits - (has_header ? item_header_bits : 0), ink});
        if (payload != nullptr && payload->patch && parts.back().bits == payload->bits)
            add_entries(parts, property.name, *payload->patch, *payload->type);
        return;
    }
    if (!message.is_call())
        return parts.push_back(
            {1, message.kind == Message::Kind::open ? "Open the channel" : "Close the channel", "", bits,
             ink});

    const std::string piece =
        bunch.pieces > 1 ? fmt::format("piece {} of {}, ", bunch.piece + 1, bunch.pieces) : "";
    parts.push_back({1, scenario.rpcs[message.declaration].name,
                     piece + "called at " + moment_text(message.time), bits, ink});
    if (bunch.pieces > 1) return;
    parts.push_back({2, "Function header", "", item_header_bits});
    add_arguments(parts, scenario, message, bits - item_header_bits);
}

void add_bunch(Parts& parts, const Scenario& scenario, const ActorDirectory& actors, const Bunch& bunch,
               std::span<const Message> messages) {
    int bits = 0;
    for (const Message& message : messages) bits += message.bits;
    const std::string channel = bunch.channel == shared_channel
                                    ? "the one reliable channel"
                                    : actors.name_of(scenario, messages.front().actor);
    parts.push_back({0, "Bunch on " + channel,
                     bunch.reliable ? fmt::format("reliable, number {}", bunch.sequence) : "unreliable", bits,
                     ink_of(messages.front().traffic())});
    parts.push_back({1, "Bunch header", "", bunch_header_bits(bunch.reliable)});
    for (const Message& message : messages) {
        const bool is_first = &message == &messages.front();
        add_message(parts, scenario, bunch, message,
                    message.bits - (is_first ? bunch_header_bits(bunch.reliable) : 0), is_first);
    }
}

std::string fate_of(const PacketRecord& packet, Time now) {
    if (now < packet.sent) return "Not sent yet.";
    if (!packet.lost)
        return (packet.arrival > now ? "In flight; it arrives at " : "Arrived at ") +
               moment_text(packet.arrival) + ".";
    constexpr std::array<std::string_view, 7> hows{
        "", "at random", "in a burst", "in an outage", "on purpose", "to a full queue", "by being overtaken"};
    std::string fate = fmt::format("Lost {}.", hows.at(static_cast<std::size_t>(packet.hazard)));
    if (packet.carries(Traffic::reliable)) fate += " Its reliable bunches go again.";
    if (packet.carries(Traffic::property)) fate += " Its properties go again, with their latest values.";
    if (packet.carries(Traffic::unreliable) || packet.carries(Traffic::cue))
        fate += " Its unreliable calls are gone.";
    return fate;
}

}  // namespace

Dissection dissect(const PacketRecord& packet, const Scenario& scenario, const ActorDirectory& actors,
                   Time now) {
    const Packet& whole = *packet.whole;
    std::string acks = fmt::format("number {}; acks up to {}", whole.sequence, whole.acks.latest());
    for (Sequence missing = std::max<Sequence>(1, whole.acks.latest() - 8); missing < whole.acks.latest();
         ++missing) {
        if (whole.acks.was_lost(missing)) acks += fmt::format(", not {}", missing);
    }
    Parts parts{{0, "IP and UDP headers", "", 8 * udp_overhead_bytes},
                {0, "Packet header", acks, packet_header_bits}};
    whole.for_each_bunch([&](const Bunch& bunch, std::span<const Message> messages) {
        add_bunch(parts, scenario, actors, bunch, messages);
    });
    if (const int padding = 8 * bytes_for(whole.bits) - whole.bits; padding > 0)
        parts.push_back({0, "Padding to a whole byte", "", padding});
    return {parts, fate_of(packet, now)};
}

}  // namespace replab
