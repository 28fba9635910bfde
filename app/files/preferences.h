#pragma once

#include <QSize>
#include <QStringList>

#include "sim/base/result.h"

namespace replab {

// What settings.ini holds.
struct Preferences {
    bool dark = true;
    QSize window_size{};
    QStringList done{};     // lessons
    QStringList folders{};  // of the user's own lessons
    bool reduced_motion = false;
};

// A missing file gives the defaults.
Preferences read_preferences(const QString& path);
Diagnostics write_preferences(const QString& path, const Preferences& preferences);

}  // namespace replab
