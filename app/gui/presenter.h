#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

namespace replab {

class Session;

// Presenter mode, in which one key takes the talk forward: the fix, then the answer, then the course's next
// stop. With no course, that is the gallery's next step or lesson.
class Presenter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY changed)
    Q_PROPERTY(bool blank READ blank NOTIFY changed)
    Q_PROPERTY(QString nextUp READ nextUp NOTIFY moved)
    Q_PROPERTY(QString title READ title NOTIFY moved)
    Q_PROPERTY(QString place READ place NOTIFY moved)
    Q_PROPERTY(QString answer READ answer NOTIFY moved)

public:
    explicit Presenter(Session& session);

    [[nodiscard]] bool active() const { return active_; }
    [[nodiscard]] bool blank() const { return blank_; }
    [[nodiscard]] QString nextUp() const;
    [[nodiscard]] QString title() const;
    // "Reliable is a budget · step 3 of 7"
    [[nodiscard]] QString place() const;
    // To the step's question, or a ticket's fix. It is HTML.
    [[nodiscard]] QString answer() const;
    void setActive(bool active);
    // The fight stands still behind a blank screen.
    Q_INVOKABLE void setBlank(bool blank);
    Q_INVOKABLE void advance();
    Q_INVOKABLE void retreat();

signals:
    void changed();
    void moved();
    void notesWanted();

private:
    enum class Click : std::uint8_t { rejoin, break_it, fix_it, ask_or_reveal, go_on };

    void start_over();
    [[nodiscard]] Click next_click() const;
    [[nodiscard]] QString name_of_the_next_stop() const;
    void go_on_in_the_gallery();
    void go_back_in_the_gallery();

    Session& session_;
    bool active_ = false;
    bool blank_ = false;
    bool was_playing_ = false;
    bool break_shown_ = false;  // of a ticket
    bool fix_shown_ = false;
};

}  // namespace replab
