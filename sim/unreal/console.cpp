#include "sim/unreal/console.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/base/text.h"
#include "sim/scenario/catalog.h"
#include "sim/scenario/emulation.h"
#include "sim/scenario/quantity.h"
#include "sim/unreal/unreal_lines.h"

namespace replab {
namespace {

using Reply = Result<ConsoleReply>;
using Handler = std::function<Reply(std::string_view argument, const ConsoleContext&)>;

struct Command {
    std::string name;
    std::string_view arguments;
    std::string_view help;  // none for those that a neighbour's covers
    bool is_the_engines = true;
    Handler run;
};

std::vector<Command> commands();

// The first word, and the rest.
std::pair<std::string_view, std::string_view> split(std::string_view line) {
    line = trimmed(line);
    const std::size_t end = std::min(line.find_first_of(" =\t"), line.size());
    const std::string_view rest = trimmed(line.substr(end));
    return {line.substr(0, end), rest.starts_with('=') ? trimmed(rest.substr(1)) : rest};
}

ConsoleReply changing(const Scenario& scenario, std::vector<Assignment> changes) {
    std::string text;
    for (const Assignment& change : changes) {
        add_to_list(text, change.path + " = " +
                              quantity_text(*find_setting(scenario, change.path)->field, change.value));
    }
    return {text, std::move(changes)};
}

// With no value, it only reads.
Reply set(std::string_view path, std::string_view value, const Scenario& scenario) {
    if (path.empty())
        return Diagnostic{"write a path and a value, as in set net.loss 5%; Tab lists the paths"};
    const Result<Setting> setting = find_setting(scenario, path);
    if (!setting) return setting.errors();
    if (value.empty())
        return ConsoleReply{changing(scenario, {{setting->path, setting->get(scenario)}}).text};
    const Result<Assignment> change = parse_assignment(scenario, path, value);
    if (!change) return change.errors();
    return changing(scenario, {*change});
}

// With no value, it flips.
Handler toggle(bool Overlays::*overlay) {
    return [overlay](std::string_view argument, const ConsoleContext& context) -> Reply {
        bool& shown = context.overlays.*overlay;
        const Result<double> wanted = argument.empty() ? Result<double>{shown ? 0.0 : 1.0}
                                                       : parse_quantity({.key = "", .label = ""}, argument);
        if (!wanted) return Diagnostic{in_quotes(argument) + " is not a choice; write 1 or 0"};
        shown = *wanted != 0;
        return ConsoleReply{shown ? "On." : "Off."};
    };
}

Reply list_rpcs(std::string_view /*argument*/, const ConsoleContext& context) {
    std::string text = fmt::format("{:<32}{:<14}{:<12}{:>8}", "RPC", "Kind", "", "Calls");
    for (const RpcDecl& rpc : context.scenario.rpcs) {
        const auto row = std::ranges::find(context.profile, rpc.name, &ProfileRow::name);
        text += fmt::format("\n{:<32}{:<14}{:<12}{:>8.0f}", rpc.name, name_of(rpc.kind),
                            rpc.reliable ? "Reliable" : "Unreliable",
                            row == context.profile.end() ? 0 : row->count);
    }
    return ConsoleReply{text};
}

Reply debug_attribute(std::string_view argument, const ConsoleContext& context) {
    std::vector<PropertyId> shown =
        argument.empty() ? std::vector<PropertyId>{} : context.overlays.attributes;
    while (!argument.empty()) {
        const auto [name, rest] = split(argument);
        if (!same_word(name, "Health") && !same_word(name, "Stamina"))
            return Diagnostic{in_quotes(name) + " is not an attribute; write Health or Stamina"};
        const PropertyId attribute = same_word(name, "Health") ? builtin::health : builtin::stamina;
        if (std::erase(shown, attribute) == 0) shown.push_back(attribute);
        argument = rest;
    }
    context.overlays.attributes = shown;
    return ConsoleReply{shown.empty() ? "Off."
                                      : "On. It polls the value, so it is right even where a bar is not."};
}

Reply use_profile(std::string_view name, const ConsoleContext& context) {
    for (const NetProfile& profile : net_profiles) {
        if (!same_word(profile.name, name)) continue;
        std::vector<Assignment> changes = profile.assignments();
        changes.insert(changes.end(), {{"net.duplication", 0}, {"net.reordering", 0}});
        return changing(context.scenario, changes);
    }
    return Diagnostic{in_quotes(name) + " is not a profile; write Off, Average or Bad"};
}

Reply help(std::string_view /*argument*/, const ConsoleContext& /*context*/) {
    std::string text;
    for (const bool the_engines : {true, false}) {
        text += the_engines ? "Commands that the engine has:" : "\nCommands that are only RepLab's:";
        for (const Command& command : commands()) {
            if (command.is_the_engines != the_engines || command.help.empty()) continue;
            text += fmt::format("\n  {:<44}{}", fmt::format("{} {}", command.name, command.arguments),
                                command.help);
        }
    }
    return ConsoleReply{text};
}

std::vector<Command> commands() {
    std::vector<Command> all{
        {"stat net", "", "Each machine's rates, over its arena", true, toggle(&Overlays::stat_net)},
        {"p.NetShowCorrections", "1|0", "Mark movement corrections", true, toggle(&Overlays::corrections)},
        {"AbilitySystem.DebugAttribute", "Health Stamina", "Show the polled values", true, debug_attribute},
        {"net.MaxRPCPerNetUpdate", "N", "The cap on unreliable multicasts", true,
         [](std::string_view value, const ConsoleContext& context) {
             return set("engine.max_rpc_per_net_update", value, context.scenario);
         }},
        {"NetEmulation.PktEmulationProfile", "NAME", "Off, Average or Bad", true, use_profile},
        {"NetEmulation.Off", "", "A clean network", true,
         [](std::string_view, const ConsoleContext& context) { return use_profile("Off", context); }},
        {"net.ListNetRPCs", "", "Every RPC, with its calls so far", false, list_rpcs},
        {"net.TrackRPCFrequency", "1|0", "Print the busiest RPCs each second", false,
         toggle(&Overlays::rpc_frequency)},
        {"set", "PATH VALUE", "Any setting; without a value, read it", false,
         [](std::string_view argument, const ConsoleContext& context) {
             return set(split(argument).first, split(argument).second, context.scenario);
         }},
        {"help", "", "This list. Tab completes; Up and Down recall", false, help},
    };
    for (const EmulationKey& key : emulation_keys()) {
        const Handler run = [&key](std::string_view value, const ConsoleContext& context) -> Reply {
            if (value.empty()) return set(fmt::format("{}{}", key.link, key.field), "", context.scenario);
            const Result<std::vector<Assignment>> changes = emulate(context.scenario, key, value);
            if (!changes) return Diagnostic{fmt::format("{} sets {}", key.name, changes.message())};
            return changing(context.scenario, *changes);
        };
        all.push_back(
            {fmt::format("NetEmulation.{}", key.name), "MS",
             key.name == "PktLag" ? "Lag from the server. Tab lists PktLoss and the other keys" : "", true,
             run});
    }
    return all;
}

}  // namespace

namespace {

// "Net PktLag=200 PktLagVariance=50", the older spelling.
Reply run_net_command(std::string_view line, const ConsoleContext& context) {
    Scenario scenario = context.scenario;
    std::vector<Assignment> changes;
    for (const UnrealEntry& entry : unreal_entries_in(line)) {
        Reply reply = run_console_line("NetEmulation." + entry.key + " " + entry.value,
                                       {scenario, context.profile, context.overlays});
        if (!reply) return reply;
        assign(scenario, reply->changes);
        changes.insert(changes.end(), reply->changes.begin(), reply->changes.end());
    }
    return changing(scenario, changes);
}

}  // namespace

Result<ConsoleReply> run_console_line(std::string_view line, const ConsoleContext& context) {
    auto [word, argument] = split(line);
    std::string name{word};
    if (same_word(word, "stat")) {
        name += " " + std::string{split(argument).first};
        argument = split(argument).second;
    }
    if (same_word(word, "net")) return run_net_command(line, context);
    std::vector<std::string> names;
    for (const Command& command : commands()) {
        if (same_word(command.name, name)) return command.run(argument, context);
        names.push_back(command.name);
    }
    if (find_setting(context.scenario, name))
        return Diagnostic{fmt::format("{} is a setting; write set {} VALUE", in_quotes(name), name)};
    return Diagnostic{fmt::format("there is no command {}; the nearest is '{}', and 'help' lists them all",
                                  in_quotes(name), nearest_word(name, names))};
}

std::vector<std::string> completions_of(std::string_view typed, const Scenario& scenario) {
    std::vector<std::string> lines;
    for (const Command& command : commands()) lines.push_back(command.name);
    if (typed.find(' ') != std::string_view::npos) {
        for (const Setting& setting : settings_of(scenario)) lines.push_back("set " + setting.path);
        lines.insert(lines.end(),
                     {"AbilitySystem.DebugAttribute Health", "AbilitySystem.DebugAttribute Stamina"});
    }
    std::erase_if(lines, [start = lowercase(typed)](const std::string& line) {
        return !lowercase(line).starts_with(start);
    });
    return lines;
}

std::string rpc_frequency_line(const Profile& profile) {
    Profile rpcs = profile;
    std::erase_if(rpcs, [](const ProfileRow& row) { return !row.is_rpc || row.count_per_second == 0; });
    std::ranges::stable_sort(rpcs, std::greater{}, &ProfileRow::count_per_second);
    rpcs.resize(std::min(size_of(rpcs), 4));
    std::string line;
    for (const ProfileRow& row : rpcs)
        add_to_list(line, fmt::format("{} {:.0f}/s", row.name, row.count_per_second));
    return line.empty() ? "No calls." : line;
}

}  // namespace replab
