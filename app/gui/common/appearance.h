#pragma once

#include "app/look/colors.h"

namespace replab {

// Which of the two sets of colours is in use. QML reads them through Theme.
class Appearance : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool dark MEMBER dark_ WRITE setDark NOTIFY changed)
    Q_PROPERTY(replab::Colors colors READ colors NOTIFY changed)

public:
    [[nodiscard]] Colors colors() const { return dark_ ? Colors::dark() : Colors::light(); }

    [[nodiscard]] bool dark() const { return dark_; }
    void setDark(bool dark) {
        dark_ = dark;
        emit changed();
    }

signals:
    void changed();

private:
    bool dark_ = true;
};

}  // namespace replab
