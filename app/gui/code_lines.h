#pragma once

#include <QObject>
#include <QStringList>
#include <string>
#include <vector>

#include "sim/scenario/scenario.h"

namespace replab {

// A line of the Unreal declaration that a setting changes. It has at most one control, between two bits of
// text.
struct CodeLine {
    Q_GADGET
    Q_PROPERTY(bool opens MEMBER opens)
    Q_PROPERTY(bool indented MEMBER indented)
    Q_PROPERTY(QString before MEMBER before)
    Q_PROPERTY(QString after MEMBER after)
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QStringList choices MEMBER choices)
    Q_PROPERTY(int choice MEMBER choice)
    Q_PROPERTY(bool sideBySide MEMBER side_by_side)
    Q_PROPERTY(bool reliable MEMBER reliable)

public:
    friend bool operator==(const CodeLine&, const CodeLine&) = default;

    bool opens = false;  // the first line of a declaration
    bool indented = false;
    QString before{};
    QString after{};
    QString path{};
    QStringList choices{};
    std::vector<double> values{};  // of the setting, for each choice
    int choice = 0;
    bool side_by_side = false;
    bool reliable = false;  // shown in that traffic's colour
};

// The declarations that these controls change. Controls that are not shown as code are left out.
std::vector<CodeLine> code_for(const Scenario& scenario, const std::vector<std::string>& controls);

}  // namespace replab
