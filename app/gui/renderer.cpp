#include "app/gui/renderer.h"

#include <QQuickWindow>
#include <algorithm>

#include "app/system/gpu.h"

namespace replab {

bool is_emulated_gpu(const QString& driver) {
    const QStringList emulators{"llvmpipe", "softpipe",    "swrast",       "SwiftShader",
                                "Software", "GDI Generic", "Basic Render", "SVGA3D"};
    return driver.isEmpty() || std::ranges::any_of(emulators, [&](const QString& name) {
               return driver.contains(name, Qt::CaseInsensitive);
           });
}

void choose_renderer(Renderer wanted) {
    // Qt Charts is made of widgets' classes, which must not be painted on a render thread.
    qputenv("QSG_RENDER_LOOP", "basic");
    if (wanted == Renderer::gpu) qunsetenv("QT_QUICK_BACKEND");

    const bool is_ours_to_pick =
        wanted == Renderer::automatic && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND");
    if (wanted == Renderer::software || (is_ours_to_pick && is_emulated_gpu(gpu_name())))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

}  // namespace replab
