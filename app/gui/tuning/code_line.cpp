#include "app/gui/tuning/code_line.h"

#include "app/gui/tuning/code_blocks.h"
#include "app/look/qt_text.h"

namespace replab {
namespace {

constexpr int most_rpcs_in_full = 3;

template <class Decl>
const Decl* named_in(const std::vector<Decl>& declarations, const std::string& kind,
                     const std::string& prefix) {
    const auto found = std::ranges::find_if(
        declarations, [&](const Decl& each) { return prefix == kind + "." + each.name + "."; });
    return found == declarations.end() ? nullptr : &*found;
}

CodeLines block_for(const Scenario& scenario, const std::vector<std::string>& controls,
                    const std::string& path) {
    const Controlled fields{controls, path.substr(0, path.rfind('.') + 1)};
    if (const RpcDecl* const rpc = named_in(scenario.rpcs, "rpc", fields.prefix)) {
        const auto toggles = std::ranges::count_if(
            controls, [](const std::string& each) { return each.ends_with(".reliable"); });
        return toggles > most_rpcs_in_full ? short_rpc_code(*rpc, fields) : rpc_code(*rpc, fields);
    }
    if (const PropertyDecl* const property = named_in(scenario.properties, "property", fields.prefix)) {
        const auto id = property - scenario.properties.data();
        return property_code(*property, id == builtin::health || id == builtin::stamina, fields);
    }
    if (const Rule* const rule = named_in(scenario.rules, "rule", fields.prefix))
        return rule_code(scenario, *rule, fields);
    return setting_code(scenario, path);
}

}  // namespace

CodeLines code_for(const Scenario& scenario, const std::vector<std::string>& controls) {
    CodeLines lines;
    for (const std::string& path : controls) {
        const auto has_control = [&](const CodeLines& some) {
            return std::ranges::find(some, qt_text(path), &CodeLine::path) != some.end();
        };
        CodeLines block = block_for(scenario, controls, path);
        if (has_control(lines) || !has_control(block)) continue;
        block.front().opens = block.size() > 1 || (!lines.empty() && !lines.back().flips);
        lines.insert(lines.end(), block.begin(), block.end());
    }
    return lines;
}

}  // namespace replab
