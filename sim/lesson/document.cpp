#include "sim/lesson/document.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace replab {
namespace {

// The parser limits nested values but not dotted keys, and each dot costs it stack.
constexpr int max_key_depth = 64;

int first_line_nested_too_deeply(std::string_view text) {
    int line = 1;
    int dots = 0;
    for (const char letter : text) {
        if (letter == '.') ++dots;
        if ((letter == '=' || letter == ']') && dots > max_key_depth) return line;
        if (letter == '\n') ++line;
        if (letter == '\n' || letter == '=' || letter == ']') dots = 0;
    }
    return 0;
}

std::string text_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* toggle = node.as_boolean()) return toggle->get() ? "true" : "false";
    std::ostringstream date;
    node.visit([&](const auto& value) { date << value; });
    return date.str();
}

Node converted(const toml::node& source) {
    Node node{.line = std::max(1, static_cast<int>(source.source().begin.line))};
    node.last_line = static_cast<int>(source.source().end.line);
    if (const toml::table* table = source.as_table()) {
        node.kind = Node::Kind::table;
        for (const auto& [key, value] : *table) node.children.emplace_back(converted(value)).key = key.str();
        std::ranges::stable_sort(node.children, {}, &Node::line);
    } else if (const toml::array* list = source.as_array()) {
        node.kind = Node::Kind::list;
        for (const toml::node& value : *list) node.children.push_back(converted(value));
    } else {
        node.text = text_of(source);
    }
    return node;
}

std::string_view line_of(std::string_view text, int line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line)
        text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

std::string_view likely_cause(std::string_view line) {
    if (line.find("“") != std::string_view::npos) return "; text goes in straight quotes, not curly ones";
    if (std::ranges::count(line, '{') > std::ranges::count(line, '}'))
        return "; a { } table must end on the line where it starts";
    if (line.find('=') == std::string_view::npos || line.find('"') != std::string_view::npos) return "";
    return "; text, and a number with a unit, go in quotes, as in \"100ms\"";
}

}  // namespace

Result<Node> parse_toml(std::string_view text) {
    if (const int line = first_line_nested_too_deeply(text)) {
        return Diagnostic{.message = fmt::format("this key has over {} parts", max_key_depth), .line = line};
    }
    try {
        return converted(toml::parse(text));
    } catch (const toml::parse_error& error) {
        const int line = std::max(1, static_cast<int>(error.source().begin.line));
        return Diagnostic{.message = fmt::format("this is not valid TOML ({}){}", error.description(),
                                                 likely_cause(line_of(text, line))),
                          .line = line};
    }
}

std::string too_new_text(const Node& format, int newest) {
    return fmt::format("format {} is newer than this RepLab, which reads format {}; update RepLab",
                       format.text, newest);
}

std::string toml_string(std::string_view text, bool many_lines) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_control = static_cast<unsigned char>(letter) < 0x20 || letter == 0x7F;
        if (letter == '"' || letter == '\\') escaped += '\\';
        escaped += is_control && (!many_lines || letter != '\n')
                       ? fmt::format("\\u{:04X}", static_cast<int>(letter))
                       : std::string{letter};
    }
    return many_lines ? "\"\"\"\n" + escaped + "\"\"\"" : '"' + escaped + '"';
}

std::string toml_code(std::string_view text) {
    const bool has_control = std::ranges::any_of(text, [](unsigned char letter) {
        return (letter < 0x20 && letter != '\n' && letter != '\t') || letter == 0x7F;
    });
    const std::string quotes(3, '\'');
    if (has_control || text.find(quotes) != std::string_view::npos || text.ends_with('\''))
        return toml_string(text, true);
    return fmt::format("{0}\n{1}{0}", quotes, text);
}

}  // namespace replab
