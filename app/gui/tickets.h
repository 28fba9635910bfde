#pragma once

#include "app/files/progress_file.h"
#include "app/gui/hunt/moves_board.h"

namespace replab {

class Session;

// The open ticket: break it, fix it, and what is kept of both.
class Tickets : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(replab::MovesBoard* board READ board CONSTANT)
    Q_PROPERTY(QString report READ report NOTIFY changed)
    Q_PROPERTY(bool isBroken READ isBroken NOTIFY changed)
    Q_PROPERTY(QString score READ score NOTIFY changed)
    Q_PROPERTY(QString breakNote READ breakNote NOTIFY changed)
    Q_PROPERTY(bool showsTheBug READ showsTheBug NOTIFY changed)
    Q_PROPERTY(Fix fix MEMBER fix_ NOTIFY changed)
    Q_PROPERTY(QString fixNote READ fixNote NOTIFY changed)
    Q_PROPERTY(bool isEdited READ isEdited NOTIFY changed)

public:
    enum Fix { Untested, Refused, Accepted };
    Q_ENUM(Fix)

    explicit Tickets(Session& session);

    // For each lesson that is opened, ticket or not. A saved run brings its own code and moves.
    void open(const Scenario& start, const std::optional<Recording>& saved_run);
    void replay();
    void test_the_fix();
    void touch_packet(ClientId client, Direction direction, std::int64_t sequence, bool holds);

    MovesBoard* board() { return &board_; }
    [[nodiscard]] bool isOpen() const;
    [[nodiscard]] QString report() const;
    [[nodiscard]] bool isBroken() const {
        return record().fewest_moves.has_value() || (showsTheBug() && !isEdited());
    }
    [[nodiscard]] QString score() const;
    [[nodiscard]] QString breakNote() const;
    [[nodiscard]] bool showsTheBug() const { return !board_.outcome().failure.empty(); }
    [[nodiscard]] QString fixNote() const;
    [[nodiscard]] bool isEdited() const;

    // Either one gives up the credit.
    void show_the_break();
    void show_a_fix();
    // The first of those, and then the second.
    Q_INVOKABLE void showMe();
    Q_INVOKABLE void startAgain();
    Q_INVOKABLE void askWhereToExport();
    Q_INVOKABLE void askWhatToImport();
    void import_progress(const QString& path);

signals:
    void changed();

private:
    [[nodiscard]] Ticket ticket() const;
    [[nodiscard]] TicketRecord record() const;
    void amend_record(const std::function<void(TicketRecord&)>& amend);
    void play_the_moves();
    void note_outcome();
    void note_edit();
    void take_verdict(const FixVerdict& verdict);

    Session& session_;
    MovesBoard board_;
    Lesson original_;
    std::optional<TicketRecord> demonstration_;  // in place of the real record, which presenting leaves alone
    QStringList original_code_;
    NetworkMoves played_;
    bool moves_are_the_hunts_ = false;
    Fix fix_ = Untested;
    QString verdict_;
};

}  // namespace replab
