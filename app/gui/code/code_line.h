#pragma once

#include <QObject>
#include <QStringList>

#include "sim/scenario/scenario.h"

namespace replab {

// A line of the Unreal code that a setting changes. It has at most one control, between two bits of text.
struct CodeLine {
    Q_GADGET
    Q_PROPERTY(int number MEMBER number)
    Q_PROPERTY(bool listed MEMBER listed)
    Q_PROPERTY(bool opens MEMBER opens)
    Q_PROPERTY(bool indented MEMBER indented)
    Q_PROPERTY(QString before MEMBER before)
    Q_PROPERTY(QString after MEMBER after)
    Q_PROPERTY(bool comment READ comment)
    Q_PROPERTY(bool chosen MEMBER chosen)
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QList<QString> choices MEMBER choices)
    Q_PROPERTY(int choice MEMBER choice)
    Q_PROPERTY(bool sideBySide MEMBER side_by_side)
    Q_PROPERTY(bool flips MEMBER flips)
    Q_PROPERTY(bool reliable MEMBER reliable)

public:
    friend bool operator==(const CodeLine&, const CodeLine&) = default;

    [[nodiscard]] bool comment() const { return before.trimmed().startsWith(u"//"); }

    bool opens = false;  // the first line of a block
    bool indented = false;
    QString before{};
    QString after{};
    bool chosen = false;  // it is there because of a choice
    QString path{};
    QStringList choices{};
    std::vector<double> values{};  // of the setting, for each choice; counted from 0 if empty
    int choice = 0;
    bool side_by_side = false;
    bool flips = false;     // one button shows the choice, and a click gives the other
    bool reliable = false;  // shown in that traffic's colour
    bool listed = false;    // its choices stand one under another
    int number = 0;         // among all the step's lines
};

using CodeLines = std::vector<CodeLine>;

// The code that these controls change, in their order. Controls that are not shown as code are left out.
CodeLines code_for(const Scenario& scenario, const std::vector<std::string>& controls);

// Where the second of two columns starts, so that they are about as tall. `beside` more lines go under the
// second.
int start_of_second_column(const CodeLines& lines, double beside);

}  // namespace replab
