#pragma once

#include <QObject>
#include <QStringList>

#include "sim/scenario/catalog.h"

namespace replab {

// One setting, ready for a control.
struct SettingRow {
    Q_GADGET
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString group MEMBER group)
    Q_PROPERTY(bool opensGroup MEMBER opens_group)
    Q_PROPERTY(QString help MEMBER help)
    Q_PROPERTY(QString valueText MEMBER value_text)
    Q_PROPERTY(double position MEMBER position)
    Q_PROPERTY(QStringList choices MEMBER choices)
    Q_PROPERTY(int choice MEMBER choice)
    Q_PROPERTY(bool edited MEMBER edited)

public:
    friend bool operator==(const SettingRow&, const SettingRow&) = default;

    QString path;
    QString label;
    QString group;
    QString help;
    QString value_text;
    double position = 0;  // of a slider, 0..1
    QStringList choices;  // none for a slider
    int choice = 0;
    bool edited = false;
    bool opens_group = false;
};

SettingRow row_of(const Setting& setting, const Scenario& now, const Scenario& opening);

// The field as its slider covers it: a moment of the run goes no further than the lesson does.
Field slider_range(const Setting& setting, const Scenario& opening);
// Sliders are finer at the low end, where the interesting values are, and stop on round ones.
double slider_position(const Field& field, double value);
double slider_value(const Field& field, double position);

// The nearest other value that the slider can stop on, above for +1 and below for -1.
double next_slider_value(const Field& field, double value, int direction);

}  // namespace replab
