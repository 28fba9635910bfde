#pragma once

#include <QtQml/qqmlregistration.h>

#include <QColor>
#include <QFont>
#include <QObject>

#include "sim/figures/figure.h"
#include "sim/trace/trace.h"

namespace replab {

// Every colour of the window and of exported charts. It is in C++ because charts export with no window.
struct Colors {
    Q_GADGET
    QML_VALUE_TYPE(colors)
    Q_PROPERTY(QColor window MEMBER window)
    Q_PROPERTY(QColor panel MEMBER panel)
    Q_PROPERTY(QColor well MEMBER well)
    Q_PROPERTY(QColor raised MEMBER raised)
    Q_PROPERTY(QColor hover MEMBER hover)
    Q_PROPERTY(QColor line MEMBER line)
    Q_PROPERTY(QColor text MEMBER text)
    Q_PROPERTY(QColor body MEMBER body)
    Q_PROPERTY(QColor muted MEMBER muted)
    Q_PROPERTY(QColor accent MEMBER accent)
    Q_PROPERTY(QColor inverse MEMBER inverse)
    Q_PROPERTY(QColor reliable MEMBER reliable)
    Q_PROPERTY(QColor unreliable MEMBER unreliable)
    Q_PROPERTY(QColor good MEMBER good)
    Q_PROPERTY(QColor cue MEMBER cue)
    Q_PROPERTY(QColor failure MEMBER failure)

public:
    static const Colors& dark();
    static const Colors& light();

    [[nodiscard]] QColor of(Ink ink) const;
    [[nodiscard]] QColor of(Traffic traffic) const;
    [[nodiscard]] QColor mark_of(Ink ink) const;
    Q_INVOKABLE QColor ofInk(int ink) const { return of(static_cast<Ink>(ink)); }

    friend bool operator==(const Colors&, const Colors&) = default;

    // Surfaces
    QColor window;
    QColor panel;
    QColor well;
    QColor raised;
    QColor hover;
    QColor line;

    // Text
    QColor text;
    QColor body;
    QColor muted;
    QColor accent;
    QColor inverse;  // on a fill of the accent or of a traffic colour

    // Traffic; `good` is also a property's
    QColor reliable;
    QColor unreliable;
    QColor good;
    QColor cue;
    QColor failure;

    // Lines and marks that carry no text
    QColor grid;
    QColor quiet;

    // A chart's lines and bars, which can be brighter than text
    QColor reliable_mark;
    QColor property_mark;
    QColor cue_mark;
};

QColor faded(QColor color, double opacity);

QFont text_font(double pixels, QFont::Weight weight = QFont::Normal);
QFont code_font(double pixels);

}  // namespace replab
