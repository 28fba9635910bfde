#include "app/look/colors.h"

#include <algorithm>

namespace replab {

const Colors& Colors::dark() {
    static const Colors colors{
        .window = 0x0F1318,
        .panel = 0x1A2029,
        .well = 0x0B0E12,
        .raised = 0x262E3A,
        .hover = 0x323C4B,
        .line = 0x333D4C,
        .text = 0xECF1F7,
        .body = 0xC9D2DE,
        .muted = 0x9CA8BA,
        .accent = 0x56B4E9,
        .inverse = 0x0B0E12,
        .reliable = 0xE69F00,
        .unreliable = 0x56B4E9,
        .good = 0x2FC79B,
        .cue = 0xCC79A7,
        .failure = 0xFF6B4A,
        .grid = 0x151A21,
        .quiet = 0x66748A,
        .reliable_mark = 0xE69F00,
        .property_mark = 0x2FC79B,
        .cue_mark = 0xCC79A7,
    };
    return colors;
}

// The traffic hues, darkened until they read on white.
const Colors& Colors::light() {
    static const Colors colors{
        .window = 0xE6EAF0,
        .panel = 0xFFFFFF,
        .well = 0xF4F6F9,
        .raised = 0xE9EDF3,
        .hover = 0xDAE0E9,
        .line = 0xCDD5E0,
        .text = 0x131A24,
        .body = 0x2F3A49,
        .muted = 0x536073,
        .accent = 0x0A66A8,
        .inverse = 0xFFFFFF,
        .reliable = 0x985700,
        .unreliable = 0x0A66A8,
        .good = 0x05755A,
        .cue = 0xA53A7A,
        .failure = 0xC22E14,
        .grid = 0xE6EAF0,
        .quiet = 0x96A2B4,
        .reliable_mark = 0xE69F00,
        .property_mark = 0x35B791,
        .cue_mark = 0xB8588F,
    };
    return colors;
}

QColor Colors::of(Ink ink) const {
    switch (ink) {
        case Ink::first: return accent;
        case Ink::second:
        case Ink::reliable: return reliable;
        case Ink::unreliable: return unreliable;
        case Ink::property: return good;
        case Ink::cue: return cue;
        case Ink::failure: return failure;
        case Ink::quiet: break;
    }
    return quiet;
}

QColor Colors::mark_of(Ink ink) const {
    if (ink == Ink::second || ink == Ink::reliable) return reliable_mark;
    if (ink == Ink::property) return property_mark;
    return ink == Ink::cue ? cue_mark : of(ink);
}

QColor Colors::of(Traffic traffic) const {
    return of(ink_of(traffic));
}

QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QFont text_font(double pixels, QFont::Weight weight) {
    QFont font{QStringLiteral("Inter")};
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont code_font(double pixels) {
    QFont font = text_font(pixels);
    font.setFamily(QStringLiteral("JetBrains Mono"));
    font.setStyleHint(QFont::Monospace);
    return font;
}

}  // namespace replab
