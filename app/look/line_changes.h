#pragma once

#include <QStringList>

namespace replab {

// How one text of code differs from another, whatever the order and indentation of their lines.
struct LineChanges {
    QStringList gone;  // trimmed
    QList<int> added;  // places among the later lines
};

inline LineChanges line_changes(const QStringList& earlier, const QStringList& later) {
    LineChanges changes;
    for (const QString& line : earlier) changes.gone << line.trimmed();
    changes.gone.removeAll(QString{});
    for (int at = 0; at < later.size(); ++at) {
        if (const QString line = later[at].trimmed(); !line.isEmpty() && !changes.gone.removeOne(line))
            changes.added << at;
    }
    return changes;
}

}  // namespace replab
