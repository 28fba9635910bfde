#include "app/gui/renderer.h"

#include <QDir>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <algorithm>

namespace replab {
namespace {

// Asking an emulated driver its name would load it, which is slow and takes much memory.
bool may_have_gpu() {
    return QSysInfo::kernelType() != u"linux" ||
           !QDir{"/dev"}.entryList({"dri", "dxg", "nvidia?"}, QDir::Dirs | QDir::System).isEmpty();
}

bool has_real_gpu() {
    if (!may_have_gpu()) return false;
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) return false;
    return !is_emulated_gpu(
        QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER))));
}

}  // namespace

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
    if (wanted == Renderer::software || (is_ours_to_pick && !has_real_gpu()))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

}  // namespace replab
