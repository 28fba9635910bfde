#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

namespace replab {

class Session;

// Presenter mode, in which one key takes the talk forward: the fix, then the answer, then the next step or
// lesson.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY changed)
    Q_PROPERTY(bool blank READ blank NOTIFY changed)
    Q_PROPERTY(QString nextUp READ nextUp NOTIFY nextUpChanged)

public:
    explicit Presenter(Session& session);

    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] bool blank() const { return blank_; }
    [[nodiscard]] QString nextUp() const;
    [[nodiscard]] bool hasFixToShow() const;
    void setActive(bool active);
    // The fight stands still behind a blank screen.
    Q_INVOKABLE void setBlank(bool blank);
    Q_INVOKABLE void advance();
    void retreat();

signals:
    void changed();
    void nextUpChanged();

private:
    Session& session_;
    bool active_ = false;
    bool blank_ = false;
    bool was_playing_ = false;
    bool fix_shown_ = false;
};

}  // namespace replab
