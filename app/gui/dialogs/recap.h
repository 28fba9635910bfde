#pragma once

#include <QQuickTextDocument>

#include "app/gui/common/row_model.h"
#include "app/gui/dialogs/sheet.h"
#include "app/gui/editor/highlighter.h"
#include "app/gui/lesson/guide.h"

namespace replab {

struct GuessRow {
    Q_GADGET
    Q_PROPERTY(QString question MEMBER question)
    Q_PROPERTY(QString verdict MEMBER verdict)
    Q_PROPERTY(bool answered MEMBER answered)
    Q_PROPERTY(bool wasRight MEMBER right)

public:
    friend bool operator==(const GuessRow&, const GuessRow&) = default;

    QString question;
    QString verdict;
    bool answered = false;
    bool right = false;
};

// A lesson's ending: its rules, the learner's predictions, the finished code, and how to see the bug in
// Unreal.
class Recap : public replab::Sheet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(QList<QString> rules MEMBER rules_ NOTIFY changed)
    Q_PROPERTY(replab::RowModel* guesses READ guesses CONSTANT)
    Q_PROPERTY(QString code MEMBER code_ NOTIFY changed)
    Q_PROPERTY(QString fixes MEMBER fixes_ NOTIFY changed)
    Q_PROPERTY(QString blueprint MEMBER blueprint_ NOTIFY changed)
    Q_PROPERTY(QString editor MEMBER editor_ NOTIFY changed)
    Q_PROPERTY(QString unfinished MEMBER unfinished_ NOTIFY changed)

public:
    // The guide's lesson must have an ending. A course may take only some steps, and so is not `whole`.
    void open(const Guide& guide, bool for_a_room, bool whole);
    RowModel* guesses() { return &guesses_; }

    Q_INVOKABLE void colour(QQuickTextDocument* document, const replab::Colors& colors);

signals:
    void changed();

private:
    QStringList rules_;
    Rows<GuessRow> guesses_;
    QString code_;
    QString fixes_;  // of a ticket
    QString blueprint_;
    QString editor_;
    QString unfinished_;
    Highlighter highlighter_;
};

}  // namespace replab
