#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/code/tuning.h"

namespace replab {

// One attribute's OnRep as a Blueprint graph that the learner rewires, and the editor's four rules applied to
// it. The model knows one fault at a time, so a graph with several is played as its first.
class AttributeGraph : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString attribute READ attribute NOTIFY changed)
    Q_PROPERTY(bool repNotify MEMBER rep_notify_ NOTIFY edited)
    Q_PROPERTY(bool hasFunction MEMBER has_function_ NOTIFY edited)
    Q_PROPERTY(int handler MEMBER handler_ NOTIFY edited)
    Q_PROPERTY(bool wired MEMBER wired_ NOTIFY edited)
    Q_PROPERTY(int argument MEMBER argument_ NOTIFY edited)
    Q_PROPERTY(QList<QString> handlers READ handlers CONSTANT)
    Q_PROPERTY(QList<QString> arguments READ arguments CONSTANT)
    Q_PROPERTY(QList<QString> rules READ rules CONSTANT)
    Q_PROPERTY(int rulesKept MEMBER rules_kept_ NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)

public:
    explicit AttributeGraph(Tuning& tuning);

    [[nodiscard]] QString attribute() const { return arguments().at(is_health_ ? 0 : 1); }
    [[nodiscard]] static QStringList handlers();
    [[nodiscard]] static QStringList arguments();
    [[nodiscard]] static QStringList rules();

    // In place of any other, and with no wires.
    Q_INVOKABLE void addHandler(int handler);

signals:
    void changed();
    void edited();

private:
    [[nodiscard]] const PropertyDecl& declaration() const;
    [[nodiscard]] OnRepSetup on_rep_setup() const;
    void follow_the_setting();
    void change_the_setting();

    Tuning& tuning_;
    bool is_health_ = true;
    bool rep_notify_ = true;
    bool has_function_ = true;
    int handler_ = 1;  // a place in `handlers`, or -1 for none
    bool wired_ = true;
    int argument_ = 0;  // a place in `arguments`, or -1 for none
    int rules_kept_ = 0;
    QString problem_;
};

}  // namespace replab
