#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "sim/base/result.h"

namespace replab {

// What every dialog's model has: whether it is open, and what last went wrong in it.
class Sheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns each")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(QString error READ error NOTIFY errorChanged)

public:
    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] QString error() const { return error_; }

    Q_INVOKABLE void show() {
        if (!std::exchange(active_, true)) emit activeChanged();
    }
    Q_INVOKABLE void close() {
        if (std::exchange(active_, false)) emit activeChanged();
    }

signals:
    void activeChanged();
    void errorChanged();
    void notice(const QString& text);

protected:
    // True if there was nothing to complain of.
    bool complain(const Diagnostics& errors) {
        error_ = QString::fromStdString(text_of(errors));
        emit errorChanged();
        return errors.empty();
    }

private:
    bool active_ = false;
    QString error_;
};

}  // namespace replab
