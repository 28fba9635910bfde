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
    Q_PROPERTY(bool lacksEdits READ lacksEdits NOTIFY changed)

public:
    explicit Sharing(Session& session);

    // Empty for a lesson that is not bundled.
    [[nodiscard]] QString code() const;
    // Whether the code on screen has been edited, other than by the step's solution.
    [[nodiscard]] bool lacksEdits() const;

    Q_INVOKABLE void enter(const QString& code);

signals:
    void changed();

private:
    Session& session_;
};

}  // namespace replab
