#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/tuning/tuning.h"

namespace replab {

// The validation panel: one attribute's OnRep as a Blueprint graph, and the four rules applied to it.
class AttributeCheck : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QList<QString> rules READ rules CONSTANT)
    Q_PROPERTY(QString attribute MEMBER attribute_ NOTIFY changed)
    Q_PROPERTY(int rulesKept MEMBER rules_kept_ NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    Q_PROPERTY(QString fix MEMBER fix_ NOTIFY changed)
    Q_PROPERTY(QString handler MEMBER handler_ NOTIFY changed)
    Q_PROPERTY(QString argument MEMBER argument_ NOTIFY changed)
    Q_PROPERTY(bool wired MEMBER wired_ NOTIFY changed)

public:
    explicit AttributeCheck(Tuning& tuning);

    [[nodiscard]] static QStringList rules();
    Q_INVOKABLE void applyFix();

signals:
    void changed();

private:
    void refresh();

    Tuning& tuning_;
    PropertyId checked_ = builtin::health;
    QString attribute_;
    int rules_kept_ = 0;
    QString problem_;
    QString fix_;
    QString handler_;  // empty where the graph has none
    QString argument_;
    bool wired_ = true;
};

}  // namespace replab
