#pragma once

#include <QtQml/qqmlregistration.h>

#include <QTimer>

namespace replab {

// Fires once, a while after it was last started. QML's own Timer runs on the animation clock, which on Qt 6.4
// warns if it is stopped just after it starts.
class Delay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int interval MEMBER interval_ NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)

public:
    Delay() {
        timer_.setSingleShot(true);
        connect(&timer_, &QTimer::timeout, this, &Delay::changed);
        connect(&timer_, &QTimer::timeout, this, &Delay::triggered);
    }

    [[nodiscard]] bool running() const { return timer_.isActive(); }

    Q_INVOKABLE void start() {
        timer_.start(interval_);
        emit changed();
    }

signals:
    void changed();
    void triggered();

private:
    int interval_ = 16;  // milliseconds: a frame, by when whatever started it has been laid out
    QTimer timer_;
};

}  // namespace replab
