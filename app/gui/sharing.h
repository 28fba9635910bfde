#pragma once

#include "app/gui/dialogs/sheet.h"

namespace replab {

class Session;

// The share code of what is on screen, and the dialog in which one is typed.
class Sharing : public replab::Sheet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed)

public:
    explicit Sharing(Session& session);

    // Empty for a lesson that is not bundled.
    [[nodiscard]] QString code() const;
    // Such as "without the edits", where the code does not give all that is on screen.
    [[nodiscard]] QString caveat() const;

    Q_INVOKABLE void enter(const QString& code);
    Q_INVOKABLE void forgetMistake() { complain({}); }

signals:
    void changed();

private:
    Session& session_;
};

}  // namespace replab
