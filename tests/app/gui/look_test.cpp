#include "app/gui/code/setting_row.h"
#include "app/look/colors.h"
#include "sim/scenario/quantity.h"
#include "tests/support/catch.h"

namespace replab {
namespace {

// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

TEST_CASE("text has a contrast of 4.5 to 1 on every surface, in both themes") {
    for (const Colors& colors : {Colors::dark(), Colors::light()}) {
        for (const QColor& ink : {colors.text, colors.body, colors.muted, colors.accent, colors.reliable,
                                  colors.good, colors.cue, colors.failure}) {
            for (const QColor& surface : {colors.window, colors.panel, colors.well, colors.inverse}) {
                CAPTURE(ink.name().toStdString(), surface.name().toStdString());
                CHECK(contrast(ink, surface) >= 4.5);
            }
        }
        for (const QColor& ink : {colors.text, colors.muted, colors.accent})
            CHECK(contrast(ink, colors.raised) >= 4.5);
    }
}

TEST_CASE("every slider stops only on values that its setting accepts, in rising order, from end to end") {
    for (const Setting& setting : settings_of(Scenario{})) {
        const Field& field = *setting.field;
        if (field.unit == Unit::toggle || field.unit == Unit::choice) continue;
        double before = 0;
        for (int pixel = 0; pixel <= 250; ++pixel) {
            const double value = slider_value(field, pixel / 250.0);
            CAPTURE(setting.path, pixel, value);
            REQUIRE(parse_quantity(field, quantity_text(field, value)));
            REQUIRE(value >= std::exchange(before, value));
        }
        CHECK(before == field.max);
    }
}

TEST_CASE("a cull distance's slider reaches just across the arena") {
    Scenario scenario;
    scenario.game.arena_size = 20'000;
    CHECK(slider_range(*find_setting(scenario, "actor.Character.cull_distance"), scenario).max == 30'000);
}

}  // namespace
}  // namespace replab
