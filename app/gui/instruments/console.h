#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "app/gui/code/tuning.h"
#include "app/gui/stage/views.h"

namespace replab {

struct ConsoleRow {
    Q_GADGET
    Q_PROPERTY(QString line MEMBER line)
    Q_PROPERTY(bool typed MEMBER typed)
    Q_PROPERTY(bool refused MEMBER refused)

public:
    friend bool operator==(const ConsoleRow&, const ConsoleRow&) = default;

    QString line;
    bool typed = false;
    bool refused = false;
};

// The drop-down console: what it has printed, its history and its completions.
class Console : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(CommandLine)
    QML_UNCREATABLE("Session owns it")
    Q_PROPERTY(bool shown MEMBER shown_ NOTIFY shownChanged)
    Q_PROPERTY(replab::RowModel* rows READ rows CONSTANT)

public:
    Console(Views& views, Tuning& tuning);

    RowModel* rows() { return &rows_; }

    Q_INVOKABLE void toggle();
    Q_INVOKABLE void run(const QString& line);
    // The line before (-1) or after (+1) in the history.
    Q_INVOKABLE QString recall(int direction);
    // As far as all the completions agree.
    Q_INVOKABLE QString complete(const QString& typed) const;
    Q_INVOKABLE QString hint(const QString& typed) const;

signals:
    void shownChanged();
    void printed();

private:
    void print(const ConsoleRow& text);
    void track_frequency();

    Views& views_;
    Playback& playback_;
    Tuning& tuning_;
    bool shown_ = false;
    Rows<ConsoleRow> rows_;
    QStringList history_;
    qsizetype recalled_ = 0;
    std::int64_t second_tracked_ = 0;
};

}  // namespace replab
