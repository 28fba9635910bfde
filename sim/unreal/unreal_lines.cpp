#include "sim/unreal/unreal_lines.h"

#include <algorithm>

namespace replab {
namespace {

std::string replaced(std::string_view text, std::string_view before, std::string_view after) {
    std::string result;
    for (std::size_t at = text.find(before); at != std::string_view::npos; at = text.find(before)) {
        result.append(text.substr(0, at)).append(after);
        text.remove_prefix(at + before.size());
    }
    return result.append(text);
}

// Lines copied from a web page have no-break spaces, and files that were joined have byte-order marks.
std::string without_invisibles(std::string_view text) {
    return replaced(replaced(text, "\u00A0", " "), "\uFEFF", "");
}

std::size_t comment_start(std::string_view line) {
    return std::min({line.find_first_of(";#"), line.find("//"), line.size()});
}

std::string unquoted(std::string_view value) {
    const bool is_quoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
    return std::string{is_quoted ? trimmed(value.substr(1, value.size() - 2)) : value};
}

// "Key=Value", "Key = Value" or "Key Value".
UnrealEntry entry_in(std::string_view text, int line) {
    const std::size_t end = std::min(text.find_first_of(" \t="), text.size());
    std::string_view value = trimmed(text.substr(end));
    if (value.starts_with('=')) value = trimmed(value.substr(1));
    return {.line = line, .key = std::string{text.substr(0, end)}, .value = unquoted(value)};
}

// The words of a line, with "Key = Value" as one.
std::vector<std::string> words_in(std::string_view text) {
    std::string spaced{text};
    std::ranges::replace(spaced, '\t', ' ');
    std::vector<std::string> words;
    for (const std::string_view word : split_at(spaced, ' ')) {
        if (word.empty()) continue;
        const bool is_value =
            word.starts_with('=') || number_in(word) || (!words.empty() && words.back().ends_with('='));
        if (words.empty() || !is_value) words.emplace_back();
        if (number_in(word) && !words.back().empty() && words.back().find('=') == std::string::npos)
            words.back() += '=';
        words.back() += word;
    }
    return words;
}

void add_ini_entry(std::vector<UnrealEntry>& entries, std::string_view text, int line,
                   const std::string& section) {
    const bool removes = text.starts_with('-') || text.starts_with('!');
    if (removes || text.starts_with('+') || text.starts_with('.')) text = trimmed(text.substr(1));
    UnrealEntry& entry = entries.emplace_back(entry_in(text, line));
    entry.section = section;
    entry.removes = removes;
}

void add_entries(std::vector<UnrealEntry>& entries, std::string_view text, int line,
                 const std::string& section) {
    const std::string lower = lowercase(text);
    const bool is_net_command = lower.starts_with("net ") || lower.starts_with("net\t");
    const bool has_flags =
        (" " + lower).find(" -pkt") != std::string::npos && (section.empty() || !lower.starts_with('-'));
    if (is_net_command || has_flags) {
        for (const std::string& word : words_in(is_net_command ? text.substr(4) : text)) {
            if (is_net_command || word.starts_with('-'))
                entries.push_back(entry_in(word.substr(word.starts_with('-') ? 1 : 0), line));
        }
    } else {
        add_ini_entry(entries, text, line, lower.starts_with("netemulation.") ? "" : section);
    }
}

}  // namespace

std::vector<UnrealEntry> unreal_entries_in(std::string_view text) {
    std::vector<UnrealEntry> entries;
    std::string section;
    int line = 0;
    const std::string plain = without_invisibles(text);
    for (const std::string_view whole : split_at(plain, '\n')) {
        ++line;
        const std::string_view code = trimmed(whole.substr(0, comment_start(whole)));
        const std::string_view comment = whole.starts_with(';') ? trimmed(whole.substr(1)) : "";
        if (comment.starts_with(own_section) && comment.find('=') != std::string_view::npos) {
            add_ini_entry(entries, trimmed(comment.substr(own_section.size())), line,
                          std::string{own_section});
        } else if (code.starts_with('[')) {
            section = trimmed(code.substr(1, code.find(']') - 1));
        } else if (!code.empty()) {
            add_entries(entries, code, line, section);
        }
    }
    return entries;
}

}  // namespace replab
