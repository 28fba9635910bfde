#pragma once

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

namespace replab {

// Says when files or folders have changed, once they have come to rest.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher() {
        resting_.setSingleShot(true);
        resting_.setInterval(150);
        connect(&watcher_, &QFileSystemWatcher::fileChanged, &resting_, qOverload<>(&QTimer::start));
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, &resting_, qOverload<>(&QTimer::start));
        connect(&resting_, &QTimer::timeout, this, [this] {
            watch(paths_);  // an editor that saves by renaming has ended the watch
            emit changed();
        });
    }

    void watch(QStringList paths) {
        if (const QStringList before = watcher_.files() + watcher_.directories(); !before.isEmpty())
            watcher_.removePaths(before);
        paths_ = std::move(paths);
        for (const QString& path : std::as_const(paths_)) {
            if (QFileInfo::exists(path)) watcher_.addPath(path);
        }
    }

signals:
    void changed();

private:
    QStringList paths_;
    QFileSystemWatcher watcher_;
    QTimer resting_;
};

}  // namespace replab
