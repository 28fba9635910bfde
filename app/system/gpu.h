#pragma once

#include <QString>

namespace replab {

// The name of the graphics device that Qt Quick would draw with on this system. Empty if there is none.
// It needs the application.
QString gpu_name();

}  // namespace replab
