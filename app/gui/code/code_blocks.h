#pragma once

#include <algorithm>

#include "app/gui/code/code_line.h"
#include "app/look/qt_text.h"

namespace replab {

// The parts of code_for. Each gives no lines where none of its fields is among the controls.

// Tells which of one declaration's fields are among the controls.
struct Controlled {
    const std::vector<std::string>& controls;
    std::string prefix;

    [[nodiscard]] bool has(const std::string& key) const {
        return std::ranges::find(controls, prefix + key) != controls.end();
    }
    [[nodiscard]] QString path(const std::string& key) const { return qt_text(prefix + key); }

    // A control where the field is among the controls, and otherwise the chosen word as plain text.
    [[nodiscard]] CodeLine choice(const std::string& key, CodeLine line) const {
        if (!has(key)) return {.indented = line.indented, .before = line.choices[line.choice] + line.after};
        line.path = path(key);
        return line;
    }
};

CodeLines rpc_code(const RpcDecl& rpc, const Controlled& fields);
CodeLines short_rpc_code(const RpcDecl& rpc, const Controlled& fields);
CodeLines property_code(const PropertyDecl& property, bool is_attribute, const Controlled& fields);
CodeLines rule_code(const Scenario& scenario, const Rule& rule, const Controlled& fields);
CodeLines setting_code(const Scenario& scenario, const std::string& path);

}  // namespace replab
