#include "sim/share/share_code.h"

#include <fmt/core.h>

#include <algorithm>

#include "sim/scenario/catalog.h"
#include "sim/scenario/quantity.h"
#include "sim/share/digits.h"
#include "sim/share/vocabulary.h"

// A code holds the lesson, the step, the number of settings, each setting's path and value, and the seed.
// Every number in this file is part of that format, and can never change.
namespace replab {
namespace {

using share::DigitReader;
using share::DigitWriter;
using share::Names;

constexpr int lesson_radix = 64;
constexpr int step_radix = 10;
constexpr int count_radix = 5;

enum PathForm : std::uint8_t { common_path = 4, declared_path, client_path, spelled_path, path_forms };
constexpr int common_radix = 144;
constexpr int declaration_radix = 24;
constexpr int key_radix = 8;
constexpr int client_radix = 17;
constexpr int client_path_radix = 12;
constexpr int spelling_radix = 32;
constexpr int byte_radix = 256;

constexpr int choice_radix = 8;
// An amount is its figures times a power of ten. These come up most.
struct AmountForm {
    int figures_below;
    int power;
};
constexpr std::array amount_forms{AmountForm{100, 0}, AmountForm{100, 1}, AmountForm{100, 2},
                                  AmountForm{100, -1}, AmountForm{1000, 0}};
constexpr int any_amount = 5;
constexpr int power_radix = 12;
constexpr int length_radix = 4;

constexpr std::string_view solved_path = "solved";
constexpr Field solved_field{.key = solved_path, .label = ""};

// Amounts are counted in ms, per cent, kB/s and metres.
int power_of(Unit unit) {
    switch (unit) {
        case Unit::time: return -3;
        case Unit::fraction: return -2;
        case Unit::bandwidth: return 3;
        case Unit::distance: return 2;
        default: return 0;
    }
}

std::optional<int> place_in(const Names& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional{static_cast<int>(found - names.begin())};
}

// Empty for a name that a later release has added.
std::string name_at(const Names& names, int place) {
    return std::string{place < size_of(names) ? names[place] : ""};
}

const Field* field_at(const Scenario& scenario, const std::string& path) {
    if (path == solved_path) return &solved_field;
    if (path == duration_field.key) return &duration_field;
    return has_setting(scenario, path) ? find_setting(scenario, path)->field : nullptr;
}

void put_path(DigitWriter& code, const std::string& lesson, std::string_view path) {
    const std::size_t dot = std::min(path.rfind('.'), path.size() - 1);
    const auto declaration = place_in(share::declarations_of(lesson), path.substr(0, dot));
    const auto key = place_in(share::keys_of(path), path.substr(dot + 1));
    const ClientPrefix prefix = *split_client_prefix(path);
    const auto clients_own = place_in(share::client_paths(), prefix.rest);
    if (const auto usual = place_in(share::usual_paths(), path)) {
        code.put(*usual, path_forms);
    } else if (const auto common = place_in(share::common_paths(), path)) {
        code.put(common_path, path_forms);
        code.put_open(*common, common_radix);
    } else if (declaration && key) {
        code.put(declared_path, path_forms);
        code.put_open(*declaration, declaration_radix);
        code.put_open(*key, key_radix);
    } else if (prefix.client != nobody && clients_own) {
        code.put(client_path, path_forms);
        code.put_open(prefix.client, client_radix);
        code.put_open(*clients_own, client_path_radix);
    } else {
        code.put(spelled_path, path_forms);
        code.put_open(size_of(path), spelling_radix);
        for (const char letter : path) code.put(static_cast<unsigned char>(letter), byte_radix);
    }
}

std::string take_path(DigitReader& code, const std::string& lesson) {
    const int form = code.take(path_forms);
    if (form < common_path) return name_at(share::usual_paths(), form);
    if (form == common_path) return name_at(share::common_paths(), code.take_open(common_radix));
    if (form == declared_path) {
        const std::string declaration =
            name_at(share::declarations_of(lesson), code.take_open(declaration_radix));
        return declaration + "." + name_at(share::keys_of(declaration), code.take_open(key_radix));
    }
    if (form == client_path) {
        const std::string prefix = client_prefix(code.take_open(client_radix));
        return prefix + name_at(share::client_paths(), code.take_open(client_path_radix));
    }
    std::string path(code.take_open(spelling_radix), ' ');
    for (char& letter : path) letter = static_cast<char>(code.take(byte_radix));
    return path;
}

void put_value(DigitWriter& code, Unit unit, double value) {
    if (unit == Unit::toggle) return code.put(value != 0 ? 1 : 0, 2);
    if (unit == Unit::choice) return code.put_open(from_setting<int>(value), choice_radix);

    // Twelve figures keep whatever a person can type, and drop what a unit's rounding has added.
    const std::string scientific = fmt::format("{:.11e}", std::abs(value));
    std::string figures = scientific.front() + scientific.substr(2, 11);
    figures.erase(std::max<std::size_t>(1, figures.find_last_not_of('0') + 1));
    const int power =
        value == 0 ? 0 : std::stoi(scientific.substr(14)) + 1 - size_of(figures) - power_of(unit);
    for (int form = 0; form < any_amount && value >= 0; ++form) {
        const int zeroes = power - amount_forms.at(form).power;
        if (zeroes < 0 || size_of(figures) + zeroes > 3) continue;
        const int whole = std::stoi(figures + std::string(zeroes, '0'));
        if (whole >= amount_forms.at(form).figures_below) continue;
        code.put(form, any_amount + 1);
        return code.put(whole, amount_forms.at(form).figures_below);
    }
    code.put(any_amount, any_amount + 1);
    code.put(value < 0 ? 1 : 0, 2);
    code.put_open(power < 0 ? -2 * power - 1 : 2 * power, power_radix);
    code.put_open(size_of(figures) - 1, length_radix);
    for (const char figure : figures) code.put(figure - '0', 10);
}

std::optional<double> take_value(DigitReader& code, Unit unit) {
    if (unit == Unit::toggle) return code.take(2);
    if (unit == Unit::choice) return code.take_open(choice_radix);
    if (const int form = code.take(any_amount + 1); form < any_amount) {
        const auto [figures_below, power] = amount_forms.at(form);
        return number_in(fmt::format("{}e{}", code.take(figures_below), power + power_of(unit)));
    }
    std::string figures = code.take(2) == 1 ? "-" : "";
    const int folded = code.take_open(power_radix);
    const int power = folded % 2 == 1 ? -(folded + 1) / 2 : folded / 2;
    for (int left = code.take_open(length_radix); left >= 0; --left) figures += std::to_string(code.take(10));
    return number_in(fmt::format("{}e{}", figures, power + power_of(unit)));
}

// False if the lesson has no such setting or value.
bool take_setting(DigitReader& code, Shared& shared) {
    const std::string path = take_path(code, shared.lesson.id);
    const Field* const field = field_at(shared.lesson.scenario, path);
    const std::optional<double> value = field != nullptr ? take_value(code, field->unit) : std::nullopt;
    if (!value || !accepts(*field, *value)) return false;
    if (field == &duration_field) {
        shared.overrides.duration = from_seconds(*value);
    } else if (field == &solved_field) {
        if (!shared.overrides.settings.empty()) return false;
        Result<Lesson> solved = with_solution(shared.lesson, shared.overrides.step);
        if (!solved) return false;
        shared.lesson = std::move(*solved);
        shared.overrides.settings = shared.lesson.steps[shared.overrides.step.value_or(0)].solution;
    } else {
        shared.overrides.settings.push_back({path, *value});
    }
    return true;
}

}  // namespace

Result<std::string> share_code(const Lesson& lesson, const Overrides& overrides, bool solved) {
    const std::optional<int> place = place_in(share::lesson_ids(), lesson.id);
    if (!lesson.bundled || !place)
        return Diagnostic{"only a bundled lesson or ticket has a share code; hand out this file instead",
                          lesson.source};
    std::vector<Assignment> settings = overrides.settings;
    if (solved) settings.insert(settings.begin(), {std::string{solved_path}, 1});
    if (overrides.duration)
        settings.push_back({std::string{duration_field.key}, seconds(*overrides.duration)});

    DigitWriter code;
    code.put_open(*place, lesson_radix);
    code.put_open(overrides.step.value_or(-1) + 1, step_radix);
    code.put_open(size_of(settings), count_radix);
    for (const auto& [path, value] : settings) {
        put_path(code, lesson.id, path);
        put_value(code, field_at(lesson.scenario, path)->unit, value);
    }
    const std::string text = code.text(overrides.seed ? *overrides.seed + 1 : 0);
    if (is_share_code(text)) return text;
    return Diagnostic{"that is too many settings for a share code; save the run instead", lesson.source};
}

bool is_share_code(std::string_view text) {
    return DigitReader::of(text).has_value();
}

Result<Shared> read_share_code(std::string_view text, const LessonFinder& find) {
    const std::string source{text};
    std::optional<DigitReader> code = DigitReader::of(text);
    if (!code) return Diagnostic{"this share code has a typing mistake; compare it letter by letter", source};
    const Diagnostic unknown{
        "this share code names something that this version does not have; check it letter by letter, or "
        "update "
        "RepLab",
        source};

    const std::string id = name_at(share::lesson_ids(), code->take_open(lesson_radix));
    if (id.empty()) return unknown;
    Result<Lesson> lesson = find(id);
    if (!lesson) return lesson.errors();
    const int step = code->take_open(step_radix);
    if (step > size_of(lesson->steps)) return unknown;
    const Overrides overrides{.step = step > 0 ? std::optional{step - 1} : std::nullopt,
                              .is_for_one_step = true};
    lesson = at_step(*lesson, overrides.step);
    if (!lesson) return lesson.errors();

    Shared shared{std::move(*lesson), overrides};
    for (int left = code->take_open(count_radix); left > 0; --left) {
        if (!take_setting(*code, shared)) return unknown;
    }
    const std::optional<std::uint64_t> seed = code->last();
    if (!seed || static_cast<double>(*seed) > seed_field.max + 1) return unknown;
    if (*seed > 0) shared.overrides.seed = static_cast<Seed>(*seed - 1);
    return shared;
}

}  // namespace replab
