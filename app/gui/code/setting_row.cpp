#include "app/gui/code/setting_row.h"

#include <algorithm>
#include <cmath>

#include "app/look/qt_text.h"
#include "sim/base/text.h"
#include "sim/scenario/quantity.h"

namespace replab {
namespace {

double finest_step(const Field& field, double value) {
    switch (field.unit) {
        case Unit::count: return 1;
        case Unit::time: return value < 0.02 ? 0.001 : 0.005;
        case Unit::fraction: return 0.005;
        case Unit::rate: return value < 2 ? 0.1 : 1;
        case Unit::bandwidth: return 1000;
        default: return 0.1;
    }
}

// The wider the range, the more of the slider goes to its low end.
double curve_of(const Field& field) {
    const double steps = field.max / finest_step(field, 0);
    return steps > 5000 ? std::log10(steps) - 1 : 2;
}

double lowest(const Field& field) {
    return field.zero_means.empty() ? field.min : 0;
}

QString help_of(const Field& field) {
    QString help = qt_text(field.help);
    if (const ConfidenceMark mark = mark_of(field.confidence); !mark.letter.empty())
        help += QObject::tr(" Confidence: %1 (%2).").arg(qt_text(mark.meaning), qt_text(mark.letter));
    if (!field.unreal_name.empty()) help += QObject::tr(" In Unreal: %1.").arg(qt_text(field.unreal_name));
    return help;
}

}  // namespace

SettingRow row_of(const Setting& setting, const Scenario& now, const Scenario& opening) {
    const Field& field = *setting.field;
    const double value = setting.get(now);
    SettingRow row{.path = qt_text(setting.path),
                   .label = qt_text(setting.label),
                   .group = qt_text(setting.group),
                   .help = help_of(field),
                   .value_text = qt_text(quantity_text(field, value)),
                   .choices = {},
                   .edited = value != setting.get(opening)};
    if (field.unit == Unit::toggle) row.choices = QStringList{QObject::tr("Off"), QObject::tr("On")};
    for (const std::string_view choice : field.unreal_choices.empty() ? field.choices : field.unreal_choices)
        row.choices.append(qt_text(choice));
    if (row.choices.isEmpty()) {
        row.position = slider_position(slider_range(setting, opening), value);
    } else {
        row.choice = static_cast<int>(value);
    }
    return row;
}

Field slider_range(const Setting& setting, const Scenario& opening) {
    Field field = *setting.field;
    if (field.unit == Unit::time && field.max == longest_run_s)
        field.max = std::max({seconds(opening.duration), setting.get(opening), field.min + 1});
    if (field.key == "cull_distance")
        field.max = std::min(field.max, std::max(1.5 * opening.game.arena_size, setting.get(opening)));
    return field;
}

double slider_position(const Field& field, double value) {
    return std::pow(std::clamp((value - lowest(field)) / (field.max - lowest(field)), 0.0, 1.0),
                    1 / curve_of(field));
}

double slider_value(const Field& field, double position) {
    if (position >= 1) return field.max;
    const double exact =
        lowest(field) + (field.max - lowest(field)) * std::pow(std::max(0.0, position), curve_of(field));
    const double two_digits = exact > 0 ? std::pow(10, std::floor(std::log10(exact)) - 1) : 0;
    const double step =
        field.unit == Unit::count && exact < 200 ? 1 : std::max(two_digits, finest_step(field, exact));
    const double round = number_in(number_text(std::round(exact / step) * step)).value_or(exact);
    return round <= lowest(field) ? lowest(field) : std::clamp(round, field.min, field.max);
}

double next_slider_value(const Field& field, double value, int direction) {
    constexpr int stops = 1000;
    for (auto stop = static_cast<int>(slider_position(field, value) * stops); stop >= 0 && stop <= stops;
         stop += direction) {
        const double next = slider_value(field, static_cast<double>(stop) / stops);
        if ((next - value) * direction > 0) return next;
    }
    return value;
}

}  // namespace replab
