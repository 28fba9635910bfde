#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "sim/scenario/catalog.h"
#include "sim/scenario/emulation.h"
#include "sim/scenario/quantity.h"
#include "sim/unreal/unreal_import.h"
#include "sim/unreal/unreal_keys.h"

namespace replab {
namespace {

constexpr std::array<std::string_view, 5> keys_not_modelled{
    "PktLossMinSize", "PktLossMaxSize", "PktFrameDelay", "PktIncomingFrameDelay", "PktBufferBloatInMS"};
constexpr std::string_view console_prefix = "netemulation.";
constexpr std::size_t most_remarks = 200;

std::string spelling_of(const UnrealEntry& entry) {
    return in_quotes(entry.value.empty() ? entry.key : entry.key + "=" + entry.value);
}

// Later lines win, as they do in the engine.
class Importer {
public:
    explicit Importer(std::string_view profile) : profile_(profile) {}

    Result<Import> read(std::vector<UnrealEntry> entries);

private:
    struct Given {
        UnrealEntry entry;
        double value = 0;
        std::string path;
    };
    using Keys = std::map<std::string, Given, std::less<>>;

    void take(UnrealEntry entry);
    void take_packet_key(const UnrealEntry& entry, Keys& keys);
    void give(Keys& keys, std::string_view name, const UnrealEntry& entry, const std::string& path,
              std::string_view unit);
    void use_profile(const std::string& name, int line);
    void settle_link(LinkSettings& link, std::string_view prefix);
    void settle_network();
    void settle_budget();
    void settle_engine();
    void list_the_rest();
    void understand(const Given& given);
    void ignore(const UnrealEntry& entry, const std::string& reason);
    void warn(const UnrealEntry& entry, const std::string& reason);
    void fail(int line, std::string message) {
        errors_.push_back({.message = std::move(message), .line = line});
    }

    std::string profile_;
    Scenario clean_;
    Keys packets_;
    Keys engine_;
    std::map<std::string, Keys> profiles_;  // by lower-case name
    std::vector<Given> own_;
    std::map<std::string, std::pair<int, int>> unrelated_;  // each section's first line, and how many it has
    int unlisted_ = 0;                                      // remarks past the limit
    Import import_;
    Diagnostics errors_;
};

Result<Import> Importer::read(std::vector<UnrealEntry> entries) {
    // A driver's own section wins over its base class's, wherever they stand.
    std::ranges::stable_partition(entries, [](const UnrealEntry& entry) {
        return same_word(entry.section, "/Script/Engine.NetDriver");
    });

    // A profile may be named before it is defined.
    std::ranges::stable_partition(entries, [](const UnrealEntry& entry) {
        return kind_of_section(entry.section) == IniSection::profile;
    });
    for (const NetProfile& profile : net_profiles) import_.profiles.emplace_back(profile.name);
    for (UnrealEntry& entry : entries) {
        if (errors_.size() < most_remarks) take(std::move(entry));
    }
    if (!profile_.empty()) use_profile(profile_, 0);
    std::ranges::stable_sort(errors_, {}, &Diagnostic::line);
    if (!errors_.empty()) return errors_;

    settle_network();
    settle_budget();
    settle_engine();
    for (const Given& given : own_) {
        import_.settings.push_back({given.path, given.value});
        understand(given);
    }
    list_the_rest();
    return std::move(import_);
}

void Importer::list_the_rest() {
    for (const auto& [name, keys] : profiles_) {
        if (keys.empty()) continue;
        const UnrealEntry& first = std::ranges::min_element(keys, {}, [](const auto& key) {
                                       return key.second.entry.line;
                                   })->second.entry;
        import_.ignored.push_back(
            {first.line, in_quotes("[" + first.section + "]") + " is a profile that was not asked for"});
    }
    for (const auto& [section, lines] : unrelated_)
        import_.ignored.push_back({lines.first, fmt::format("{}: {} line{} with no bearing on the model",
                                                            in_quotes("[" + section + "]"), lines.second,
                                                            lines.second == 1 ? "" : "s")});
    for (auto* remarks : {&import_.warnings, &import_.understood, &import_.ignored})
        std::ranges::stable_sort(*remarks, {}, &Import::Remark::line);
    if (unlisted_ > 0)
        import_.ignored.push_back(
            {0, fmt::format("{} more lines were not used, too many to list", unlisted_)});
}

void Importer::take(UnrealEntry entry) {
    if (entry.section == own_section) {
        const Result<Assignment> own = parse_assignment(clean_, entry.key, entry.value);
        return own ? own_.push_back({entry, own->value, own->path}) : fail(entry.line, own.message());
    }
    const IniSection home = kind_of_section(entry.section);
    const bool is_console = lowercase(entry.key).starts_with(console_prefix);
    if (is_console) entry.key.erase(0, console_prefix.size());
    if (home == IniSection::profile) {
        const std::string name = entry.section.substr(profile_prefix.size());
        if (std::ranges::none_of(import_.profiles,
                                 [&](const std::string& each) { return same_word(each, name); }) &&
            import_.profiles.size() < most_remarks)
            import_.profiles.push_back(name);
        return take_packet_key(entry, profiles_[lowercase(name)]);
    }
    const bool is_packet_key = is_console || lowercase(entry.key).starts_with("pkt");
    if (home == IniSection::packets || (is_packet_key && home == IniSection::none))
        return take_packet_key(entry, packets_);
    if (is_packet_key) return ignore(entry, "counts only under [PacketSimulationSettings]");
    if (is_slip_for(entry.section, "PacketSimulationSettings"))
        return fail(entry.line, "its section is misspelt; did you mean [PacketSimulationSettings]?");

    for (const EngineKey& key : engine_keys) {
        const bool is_at_home = home == key.section || home == IniSection::none;
        if (same_word(key.name, entry.key))
            return is_at_home ? give(engine_, key.name, entry, std::string{key.path}, key.unit)
                              : ignore(entry, "does not apply to the game's connections in " +
                                                  in_quotes("[" + entry.section + "]"));
        if (is_at_home && is_slip_for(entry.key, key.name))
            return fail(entry.line, fmt::format("there is no key {}; did you mean '{}'?",
                                                in_quotes(entry.key), key.name));
    }
    if (const std::string_view remark = remark_on_unmodelled(entry); !remark.empty())
        return ignore(entry, std::string{remark});
    if (home == IniSection::none) return ignore(entry, "is not modelled");
    ++unrelated_.try_emplace(entry.section, entry.line, 0).first->second.second;
}

void Importer::take_packet_key(const UnrealEntry& entry, Keys& keys) {
    const bool is_off = same_word(entry.key, "Off");
    if (&keys == &packets_ && (is_off || same_word(entry.key, "PktEmulationProfile")))
        return use_profile(is_off ? "Off" : entry.value, entry.line);
    std::vector<std::string> names{"PktEmulationProfile"};
    for (const EmulationKey& key : emulation_keys()) {
        if (same_word(key.name, entry.key))
            return give(keys, key.name, entry, std::string{key.link} + std::string{key.field}, key.unit);
        names.emplace_back(key.name);
    }
    if (std::ranges::any_of(keys_not_modelled,
                            [&](std::string_view name) { return same_word(name, entry.key); }))
        return ignore(entry, "is a network setting that is not modelled");
    if (const std::string& nearest = nearest_word(entry.key, names); is_slip_for(entry.key, nearest))
        return fail(entry.line,
                    fmt::format("there is no key {}; did you mean '{}'?", in_quotes(entry.key), nearest));
    warn(entry, "is an emulation setting that is not modelled, so it is left out");
}

void Importer::give(Keys& keys, std::string_view name, const UnrealEntry& entry, const std::string& path,
                    std::string_view unit) {
    const auto earlier = keys.find(name);
    if (entry.removes) {
        if (earlier == keys.end() || (number_in(entry.value) && entry.value != earlier->second.entry.value))
            return ignore(entry, "removes a value that was not set");
        ignore(earlier->second.entry, fmt::format("is removed on line {}", entry.line));
        keys.erase(earlier);
        return;
    }
    std::string text = entry.value;
    if (name == "PktOrder" && (same_word(text, "true") || same_word(text, "false")))
        text = same_word(text, "true") ? "1" : "0";
    if (text.ends_with('f') && number_in(text.substr(0, text.size() - 1)))
        text.pop_back();  // as C++ writes a float
    if (const std::optional<double> square = number_in(text); name == squared_tolerance_key && square > 0)
        text = number_text(std::sqrt(*square));
    if (text.find_first_not_of("0123456789.,+-") == std::string::npos) text += unit;

    // Projects raise these out of the way while they debug, which must not bar the rest. Only the lowest rate
    // counts, so the others may be as high as they like.
    Field field = *find_setting(clean_, path)->field;
    Field unbounded = field;
    unbounded.max = std::numeric_limits<double>::max();
    if (path == budget_path) field = unbounded;
    if (const Result<double> any = parse_quantity(unbounded, text);
        &keys == &engine_ && any && *any > field.max)
        return ignore(entry, "is beyond the model's range, " + range_text(field));

    const Result<double> value = parse_quantity(field, text);
    if (!value)
        return fail(entry.line,
                    fmt::format("{}: {}", name,
                                entry.value.empty() ? "its value is missing; write a number after it"
                                                    : value.message()));
    if (earlier != keys.end())
        ignore(earlier->second.entry,
               fmt::format("is replaced on line {}{}", entry.line,
                           &keys == &engine_ && !same_word(earlier->second.entry.section, entry.section)
                               ? ", under another section"
                               : ""));
    keys[std::string{name}] = {entry, *value, path};
    import_.describes_network = import_.describes_network || &keys == &packets_;
}

void Importer::use_profile(const std::string& name, int line) {
    const auto own = profiles_.find(lowercase(name));
    const auto stock = std::ranges::find_if(
        net_profiles, [&](const NetProfile& each) { return same_word(each.name, name); });
    if (own == profiles_.end() && stock == net_profiles.end()) {
        const std::string advice = suggestion(name, import_.profiles, "write " + one_of(import_.profiles));
        if (line == 0) return fail(line, "there is no profile " + in_quotes(name) + advice);
        return warn({.line = line, .key = name},
                    "is not a profile that RepLab has, so it is left out" + advice);
    }
    if (own != profiles_.end() && own->second.empty()) return;  // it is in use already
    for (const auto& [key, given] : std::exchange(packets_, {}))
        ignore(given.entry, "gives way to the profile " + in_quotes(name));
    import_.describes_network = true;
    if (own != profiles_.end()) return packets_.swap(own->second);

    const double delay = stock->latency / 2;
    for (const std::string prefix : {"Pkt", "PktIncoming"}) {
        const std::string link = prefix == "Pkt" ? "net.down." : "net.up.";
        const UnrealEntry entry{.line = line, .key = "profile", .value = name};
        packets_[prefix + "LagMin"] = {entry, delay - stock->jitter, link + "delay"};
        packets_[prefix + "LagMax"] = {entry, delay + stock->jitter, link + "delay"};
        packets_[prefix + "Loss"] = {entry, stock->loss, link + "loss"};
    }
}

// PktLag and its variance count while PktLag is above zero, and otherwise the least and the most.
void Importer::settle_link(LinkSettings& link, std::string_view prefix) {
    const auto value_of = [&](const std::string& key) {
        const auto given = packets_.find(std::string{prefix} + key);
        return given == packets_.end() ? 0 : given->second.value;
    };
    const bool is_fixed = value_of("Lag") > 0;
    const double least = value_of("LagMin");
    const double most = std::max(least, value_of("LagMax"));
    link.delay = from_seconds(is_fixed ? value_of("Lag") : (least + most) / 2);
    link.jitter = from_seconds(
        std::min(1.0, (is_fixed ? value_of("LagVariance") : (most - least) / 2) + value_of("Jitter")));
    link.loss = value_of("Loss");
    link.duplication = value_of("Dup");
    link.reordering = value_of("Order") > 0 ? share_reordered : 0;
    for (const std::string key : {"LagVariance", "LagMin", "LagMax"}) {
        const auto unused = packets_.find(std::string{prefix} + key);
        if (unused == packets_.end() || is_fixed == (key == "LagVariance")) continue;
        ignore(unused->second.entry,
               is_fixed ? "counts only while PktLag is 0" : "counts only with a PktLag");
        packets_.erase(unused);
    }
}

void Importer::settle_network() {
    NetSettings net;
    settle_link(net.down, "Pkt");
    settle_link(net.up, "PktIncoming");
    for (const auto& [key, given] : packets_) understand(given);
    if (net.down.reordering > 0 && packets_.contains("PktLag") && packets_.at("PktLag").value > 0)
        warn(packets_.at("PktOrder").entry,
             "cannot be used with PktLag in the engine, Epic says; RepLab applies both");
    for (const Row<LinkSettings>& row : link_table()) {
        const std::string key{row.field.key};
        const double usual = row.get(LinkSettings{});
        const double down = row.get(net.down);
        const double up = row.get(net.up);
        if (down == up && down != usual && (key != "delay" || down <= 1)) {
            import_.settings.push_back(key == "delay" ? Assignment{"net.latency", 2 * down}
                                                      : Assignment{"net." + key, down});
            continue;
        }
        if (down != usual) import_.settings.push_back({"net.down." + key, down});
        if (up != usual) import_.settings.push_back({"net.up." + key, up});
    }
}

// The budget is the lowest of the rate that a client asks for and the server's limits, set or not. Players
// are taken to be on the internet, unless the file speaks of a LAN alone.
void Importer::settle_budget() {
    const bool is_lan = engine_.contains("ConfiguredLanSpeed") &&
                        !engine_.contains("ConfiguredInternetSpeed") &&
                        !engine_.contains("MaxInternetClientRate");
    const std::vector<std::string> rates =
        is_lan
            ? std::vector<std::string>{"ConfiguredLanSpeed", "MaxClientRate"}
            : std::vector<std::string>{"ConfiguredInternetSpeed", "MaxClientRate", "MaxInternetClientRate"};
    const auto rate_of = [&](const std::string& key) {
        return engine_.contains(key) ? engine_.at(key).value : clean_.engine.net_speed;
    };
    const double budget = rate_of(*std::ranges::min_element(rates, {}, rate_of));
    std::string holders;
    for (const std::string& key : rates) {
        if (rate_of(key) == budget)
            add_to_list(holders, engine_.contains(key) ? key : key + " (not set)", " and ");
    }
    const Field& field = *find_setting(clean_, budget_path)->field;
    std::vector<Given> given;
    for (const EngineKey& key : engine_keys) {
        if (key.path == budget_path && engine_.contains(key.name))
            given.push_back(engine_.extract(std::string{key.name}).mapped());
    }
    if (!given.empty() && budget <= field.max) import_.settings.push_back({std::string{budget_path}, budget});
    for (const Given& rate : given) {
        if (budget > field.max) {
            ignore(rate.entry, "is beyond the model's range, " + range_text(field));
        } else if (rate.value == budget) {
            understand(rate);
        } else if (!is_lan && same_word(rate.entry.key, "ConfiguredLanSpeed")) {
            ignore(rate.entry, "counts only on a LAN, and the players are taken to be on the internet");
        } else {
            import_.understood.push_back(
                {rate.entry.line,
                 fmt::format("{} leaves the budget at {}: the lowest rate counts, which is {}",
                             spelling_of(rate.entry), quantity_text(field, budget), holders)});
        }
    }
}

void Importer::settle_engine() {
    for (const auto& [key, given] : engine_) {
        import_.settings.push_back({given.path, given.value});
        understand(given);
    }
}

void Importer::understand(const Given& given) {
    const Setting setting = *find_setting(clean_, given.path);
    const bool is_bound =
        lowercase(given.entry.key).ends_with("min") || lowercase(given.entry.key).ends_with("max");
    const std::string bound = lowercase(given.entry.key).ends_with("min") ? " at least" : " at most";
    const double value =
        setting.field->key == "reordering" && given.entry.section != own_section && given.value > 0
            ? share_reordered
            : given.value;
    const std::string text =
        given.entry.key == "profile"
            ? "the stock profile " + in_quotes(given.entry.value)
            : fmt::format("{} is {}:{} {}", spelling_of(given.entry), lowercase(setting.title()),
                          is_bound ? bound : "", quantity_text(*setting.field, value));
    if (import_.understood.empty() || import_.understood.back().text != text)
        import_.understood.push_back({given.entry.line, text});
}

void Importer::ignore(const UnrealEntry& entry, const std::string& reason) {
    if (entry.key == "profile") return;
    if (import_.ignored.size() < most_remarks)
        return import_.ignored.push_back({entry.line, spelling_of(entry) + " " + reason});
    ++unlisted_;
}

void Importer::warn(const UnrealEntry& entry, const std::string& reason) {
    if (import_.warnings.size() < most_remarks)
        return import_.warnings.push_back({entry.line, spelling_of(entry) + " " + reason});
    ++unlisted_;
}

}  // namespace

Result<Import> import_unreal(std::string_view text, std::string_view profile) {
    if (text.size() > max_import_bytes)
        return Diagnostic{fmt::format("the text is over the limit of {} bytes", max_import_bytes)};
    return Importer{profile}.read(unreal_entries_in(text));
}

}  // namespace replab
