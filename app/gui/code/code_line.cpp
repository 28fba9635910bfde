#include "app/gui/code/code_line.h"

#include "app/gui/code/code_blocks.h"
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
        if (block.empty() || has_control(lines) || !has_control(block)) continue;
        block.front().opens = block.size() > 1 || (!lines.empty() && !lines.back().flips);
        lines.insert(lines.end(), block.begin(), block.end());
    }
    for (int number = 0; number < size_of(lines); ++number) lines[number].number = number;
    return lines;
}

int start_of_second_column(const CodeLines& lines, double beside) {
    const auto height_of = [](const CodeLine& line) {
        if (line.listed) return 1 + 1.5 * size_of(line.choices);
        return (line.path.isEmpty() ? 1 : 1.5) + (line.opens ? 0.5 : 0);
    };
    double first = 0;
    double second = beside;
    for (const CodeLine& line : lines) second += height_of(line);
    int best = size_of(lines);
    double least = std::max(second - beside, beside);
    for (int at = 1; at < size_of(lines); ++at) {
        first += height_of(lines[at - 1]);
        second -= height_of(lines[at - 1]);
        if ((!lines[at].opens && !lines[at].flips) || std::max(first, second) >= least) continue;
        least = std::max(first, second);
        best = at;
    }
    return best;
}

}  // namespace replab
